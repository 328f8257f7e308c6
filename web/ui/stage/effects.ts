import { css } from 'lit';
import type { Clear, Lock } from '../../../rules/field/events.ts';
import { cellsOf } from '../../../rules/field/piece.ts';
import { isStill } from '../controllers.ts';
import type { PixelText } from '../pixel-text.ts';
import type { RoundEvent } from '../../../signalling/netcode/event-log.ts';

export const effectStyles = css`
  #effects {
    position: absolute;
    inset: 0;
    contain: size layout style;
    overflow: visible clip;
    pointer-events: none;
  }
  #effects > * {
    position: absolute;
  }
  .flash {
    background: var(--text);
  }
  .trail {
    background: linear-gradient(#0000, currentColor);
  }
  .call-out {
    --scale: max(
      1,
      min(round(down, var(--cells) / 7, 1), round(var(--cells) * var(--columns) / 60, 1))
    );
    inset: 22% 0 auto;
    justify-content: center;
    display: grid;
    justify-items: center;
    gap: calc(var(--cell) / 3);
    color: var(--gold);
    filter: drop-shadow(0 calc(var(--scale) * 1px) var(--well));
  }
`;

/** Adds an element for as long as its animation runs. */
export function flicker(
  layer: Element,
  className: string,
  style: string,
  frames: Keyframe[],
  ms: number,
): HTMLElement {
  const element = layer.appendChild(document.createElement('div'));
  element.className = className;
  element.style.cssText = style;
  element.animate(frames, { duration: ms, easing: 'ease-out' }).onfinish = (): void =>
    element.remove();
  return element;
}

function box(x: number, y: number, width: number, height: number): string {
  const cells = (count: number): string => `calc(${count} * var(--cell))`;
  return `left:${cells(x)};top:${cells(y)};width:${cells(width)};height:${cells(height)};`;
}

/** Shows an event over a board that is `width` cells wide. None of it delays play. */
export function show(
  event: RoundEvent['event'],
  layer: HTMLElement,
  frame: Element,
  width: number,
): void {
  if (event.kind === 'clear') callOut(layer, callOutsFor(event));
  if (isStill()) return;
  if (event.kind === 'lock') trail(layer, event);
  else if (event.kind === 'penalty') {
    const shake = [0, 1.2, -0.9, 0.6, -0.3, 0].map((share) => ({
      translate: `${share * 2}% ${-Math.abs(share) / 2}%`,
    }));
    frame.animate(shake, 260);
  } else if (event.kind === 'clear') {
    const fade = [{ opacity: 0.9 }, { opacity: 0, scale: '1 0.1' }];
    for (const y of event.rows) flicker(layer, 'flash', box(0, y, width, 1), fade, 280);
  }
}

function trail(layer: Element, { piece, dropped }: Lock): void {
  if (!dropped) return;
  const cells = cellsOf(piece);
  const xs = cells.map(([x]) => x);
  const [left, top] = [Math.min(...xs), Math.min(...cells.map(([, y]) => y))];
  const style = `${box(left, top - dropped, Math.max(...xs) - left + 1, dropped + 1)}color:var(--piece-${piece.type})`;
  flicker(layer, 'trail', style, [{ opacity: 0.4 }, { opacity: 0 }], 220);
}

export function callOut(layer: Element, lines: readonly string[]): void {
  if (lines.length === 0) return;
  layer.querySelector('.call-out')?.remove();
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.9 }, { opacity: 0 }];
  const element = flicker(layer, 'call-out', '', frames, 1100);
  for (const line of lines)
    (element.appendChild(document.createElement('rt-text')) as PixelText).text = line;
}

const LINE_WORDS = ['', 'Single', 'Double', 'Triple', 'Quad'];

/** The lines to shout for a clear. An everyday one has none. */
function callOutsFor({ rows, type, spin, combo, chain, surge, perfect }: Clear): string[] {
  const size = spin !== 'none' || rows.length === 4 ? LINE_WORDS[rows.length] : '';
  return [
    chain > 0 ? `B2B ×${chain}` : '',
    surge > 0 ? `Surge ×${surge}` : '',
    spin === 'mini' ? 'Mini' : '',
    spin === 'none' ? '' : `${type}-spin`,
    size ?? '',
    combo > 0 ? `Combo ×${combo}` : '',
    perfect ? 'All clear!' : '',
  ].filter(Boolean);
}
