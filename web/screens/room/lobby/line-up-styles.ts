import { css } from 'lit';
import { PORTRAIT } from './line-up-layout.ts';

export const lineUpStyles = css`
  :host {
    display: grid;
    place-content: center;
    contain: size;
  }
  ul {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space);
    justify-content: center;
    width: calc(var(--across) * (var(--card) + var(--space)) - var(--space));
  }
  li {
    position: relative;
    display: flex;
    width: var(--card);
    animation: arrive var(--slow) ease-out;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(-3rem);
    }
    60% {
      transform: translateY(0.3rem);
    }
  }
  .tile {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0;
    align-items: stretch;
    min-width: 0;
    padding: 0;
    line-height: 1.1;
    text-align: center;
    white-space: normal;
    background: var(--panel);
    box-shadow:
      0 0 0 var(--edge) var(--colour),
      0 calc(var(--edge) * 4) var(--shadow);
  }
  .tile:focus-visible {
    outline-offset: calc(var(--edge) * 2);
  }
  .portrait {
    --scale: var(--face);
    position: relative;
    display: grid;
    place-items: center;
    height: calc(var(--face) * ${PORTRAIT}px);
    overflow: hidden;
    background: var(--sprite-tile);
  }
  /* A footlight in the player's colour, which comes up when they are ready. */
  .portrait::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(#0000, var(--colour));
    opacity: 0.12;
    transition: opacity var(--slow);
  }
  .lit .portrait::after {
    opacity: 0.45;
  }
  .lit rt-face {
    animation: hop 1.2s calc(var(--order) * -170ms) steps(1) infinite;
  }
  @keyframes hop {
    50% {
      transform: translateY(calc(var(--face) * -1px));
    }
  }
  .away rt-face {
    opacity: 0.3;
  }
  b {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 1.9rem;
    padding: 0 2px;
    /* On one line if that can be read, and otherwise small enough to break only between words. */
    --least: clamp(0.62rem, var(--card) / var(--longest-word) / 0.72, 0.75rem);
    font-size: clamp(var(--least), var(--card) / (var(--letters) + 1) / 0.68, 1.35rem);
    color: var(--sprite-tile);
    overflow-wrap: anywhere;
    background: var(--colour);
  }
  .tile small {
    display: flex;
    gap: 0 3px;
    align-items: center;
    justify-content: center;
    min-height: 1.3rem;
    font-size: clamp(0.72rem, var(--card) / 10, 1rem);
    font-weight: 700;
  }
  .odds,
  .wins {
    position: absolute;
    z-index: 1;
    bottom: 2px;
    display: flex;
    gap: 2px;
    font-size: clamp(0.72rem, var(--card) / 10, 1rem);
  }
  .odds {
    left: 2px;
    flex-direction: column;
    align-items: start;
  }
  .ready .status {
    color: var(--on-accent);
    background: var(--good);
  }
  .away .status {
    color: var(--red);
  }
  .wins {
    --scale: max(1, var(--unit) - 1);
    right: 2px;
    align-items: center;
    padding: 1px 2px;
    font-weight: 700;
    color: var(--sprite-yellow);
    background: var(--sprite-tile);
  }
  .dense b {
    min-height: 2.2rem;
  }
  .tight b {
    min-height: 1.8rem;
    font-size: var(--least);
  }
  .tight .free {
    gap: 0;
    min-height: calc(var(--face) * ${PORTRAIT}px + 1.8rem);
  }
  .dense .status {
    position: absolute;
    inset: 0 0 auto;
    opacity: 0;
  }
  .dense .away .status {
    background: var(--panel);
    opacity: 1;
  }
  .dense .ready::after {
    content: '✓';
    position: absolute;
    inset: 0 0 auto auto;
    padding: 0.1rem 0.2rem;
    color: var(--on-accent);
    background: var(--good);
  }
  .you {
    position: absolute;
    z-index: 1;
    top: -0.4rem;
    left: -0.2rem;
    padding: 0.1rem 0.3rem;
    font-size: 0.75rem;
    font-weight: 700;
    color: var(--sprite-tile);
    background: var(--sprite-white);
    box-shadow: 0 0 0 1px var(--sprite-tile);
  }
  .free {
    --scale: calc(var(--face) - 1);
    gap: 0.3rem;
    align-items: center;
    justify-content: center;
    min-height: calc(var(--face) * ${PORTRAIT}px + 2.2rem);
    color: var(--line);
    background: none;
    outline: var(--edge) dashed;
    box-shadow: none;
  }
  .free rt-face {
    opacity: 0.2;
    filter: grayscale(1);
  }
  .versus {
    --scale: calc(var(--unit) * 2);
    position: absolute;
    z-index: 1;
    top: calc(var(--face) * ${PORTRAIT / 2}px - var(--scale) * 3px);
    left: calc(100% + var(--space) / 2 - var(--scale) * 5.5px);
    color: var(--accent);
  }
  .remove {
    position: absolute;
    inset: 0 0 auto auto;
    width: max(1.6rem, 24px);
    min-height: max(1.6rem, 24px);
    padding: 0;
    color: var(--sprite-white);
    background: none;
    box-shadow: none;
  }
  .bubble {
    --scale: calc(var(--unit) + 1);
    position: absolute;
    z-index: 2;
    inset: -0.5rem 0 auto auto;
    pointer-events: none;
  }
`;
