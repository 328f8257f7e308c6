import { css } from 'lit';
import { NARROW, SHORT, SMALL } from '../../../ui/styles.ts';

export const lineUpStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    justify-content: center;
  }
  .seats {
    --across: 4;
    --face: calc(var(--unit) * 4);
    --space: 0.5rem;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space);
    justify-content: center;
    font-size: 1.15rem;
  }
  .pair {
    --across: 3;
    --face: calc(var(--unit) * 6);
    font-size: 1.4rem;
  }
  .many {
    --across: 6;
    --face: calc(var(--unit) * 2);
    font-size: 0.95rem;
  }
  .crowd {
    --across: 8;
    --face: calc(var(--unit) * 2);
    font-size: 0.85rem;
  }
  .seats li {
    position: relative;
    display: flex;
    width: calc((100% - (var(--across) - 1) * var(--space)) / var(--across) - 0.1px);
    container-type: inline-size;
    animation: arrive var(--slow) ease-out;
  }
  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
  .tile {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    align-items: center;
    justify-content: start;
    min-width: 0;
    padding: 0.8em 0.25em 0.5em;
    line-height: 1.15;
    text-align: center;
    white-space: normal;
    background: var(--well);
    box-shadow:
      inset 0 calc(var(--edge) * 2) var(--colour),
      0 0 0 1px var(--line);
  }
  .own {
    box-shadow:
      inset 0 calc(var(--edge) * 2) var(--colour),
      0 0 0 var(--edge) var(--colour);
  }
  .tile rt-face {
    --scale: var(--face);
  }
  .tile b {
    margin-block: auto;
    font-size: clamp(0.7rem, 92cqw / var(--longest-word) / 0.66, 1em);
    overflow-wrap: anywhere;
  }
  .tile small {
    font-size: max(0.75rem, 0.75em);
    font-weight: 600;
  }
  .odds {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    justify-content: center;
  }
  .status {
    padding: 0.15em 0.5em;
  }
  .status.ready {
    color: var(--on-accent);
    background: var(--good);
  }
  .status.away {
    color: var(--red);
  }
  .tile:has(.away) rt-face {
    opacity: 0.35;
  }
  .wins {
    color: var(--gold);
  }
  .wins rt-text {
    --scale: max(1, var(--unit) - 1);
  }
  .free {
    justify-content: center;
    min-height: 5.5em;
    color: var(--muted);
    background: none;
    border: var(--edge) dashed var(--line);
    box-shadow: none;
  }
  .remove {
    position: absolute;
    inset: calc(var(--edge) * 2) 0 auto auto;
    width: max(1.6rem, 24px);
    min-height: max(1.6rem, 24px);
    padding: 0;
    color: var(--muted);
    background: none;
    box-shadow: none;
  }
  .bubble {
    --scale: max(2, round(var(--face) * 0.7, 1));
    position: absolute;
    z-index: 1;
    inset: 0 auto auto 0;
    pointer-events: none;
  }
  .watchers {
    gap: 0.3rem;
    max-height: 4.2rem;
    overflow-y: auto;
  }
  .watchers li {
    --face: var(--unit);
    position: relative;
  }
  .chip {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 1.8rem;
    padding: 0 0.5rem 0 0.15rem;
    font-size: 0.82rem;
    font-weight: 600;
    background: var(--well);
  }
  @media ${SMALL} {
    .seats {
      --face: 4;
      --space: 0.35rem;
      font-size: 1rem;
    }
    .many,
    .crowd {
      --across: 5;
      --face: 3;
      font-size: 0.85rem;
    }
  }
  /* A TV of 960×540 has room for three rows. */
  @media ${SHORT} {
    .crowd {
      --across: 6;
    }
  }
  @media ${NARROW} {
    .seats {
      --across: 3;
    }
    .pair {
      --across: 2;
    }
    .seats:not(.pair) .spare {
      flex: 1;
    }
    .free {
      min-height: 0;
    }
    .crowd {
      --across: 4;
      --face: 2;
    }
  }
`;
