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

/** Adds an element for as long as its animation runs. In a full layer it replaces the oldest. */
export function flicker(
  layer: Element,
  className: string,
  style: string,
  frames: Keyframe[],
  timing: number | KeyframeAnimationOptions,
): HTMLElement {
  if (layer.childElementCount >= MOST_EFFECTS) layer.firstElementChild?.remove();
  const element = layer.appendChild(document.createElement('div'));
  element.className = className;
  element.style.cssText = style;
  const options = typeof timing === 'number' ? { duration: timing, easing: 'ease-out' } : timing;
  element.animate(frames, { fill: 'both', ...options }).onfinish = (): void => element.remove();
  return element;
}
