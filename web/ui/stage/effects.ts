import { css } from 'lit';

export const effectStyles = css`
  #effects {
    position: absolute;
    inset: 0;
    contain: size layout style;
    pointer-events: none;
  }
  #effects > * {
    position: absolute;
  }
`;

/** The most elements that one layer animates at a time. */
export const MOST_EFFECTS = 64;

/** Oldest first. A layer may have other children, which are not this file's to remove. */
const effectsByLayer = new WeakMap<Element, Set<Element>>();

/** Adds an element for as long as its animation runs. In a full layer it replaces the oldest. */
export function flicker(
  layer: Element,
  className: string,
  style: string,
  frames: Keyframe[],
  timing: number | KeyframeAnimationOptions,
): HTMLElement {
  const effects = effectsByLayer.get(layer) ?? new Set();
  const end = (effect: Element): void => {
    effects.delete(effect);
    effect.remove();
  };
  const [oldest] = effects;
  if (oldest && effects.size >= MOST_EFFECTS) end(oldest);
  const element = layer.appendChild(document.createElement('div'));
  effectsByLayer.set(layer, effects.add(element));
  element.className = className;
  element.style.cssText = style;
  const options = typeof timing === 'number' ? { duration: timing, easing: 'ease-out' } : timing;
  element.animate(frames, { fill: 'both', ...options }).onfinish = (): void => end(element);
  return element;
}
