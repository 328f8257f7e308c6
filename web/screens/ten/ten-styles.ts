import { css } from 'lit';
import { pictureStyles } from '../../ui/picture.ts';

/** The grid beside its tray, or `upright` above it. */
export const tenStyles = css`
  ${pictureStyles}
  :host {
    display: grid;
    place-content: center;
    contain: size;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .table {
    display: grid;
    grid: 'score grid tray' / calc(var(--cell) * 3.4) auto auto;
    gap: calc(var(--cell) * 0.4);
  }
  .upright {
    grid: 'score' 'grid' 'tray' / auto;
  }
  .score {
    --scale: max(2, var(--by-11));
    grid-area: score;
    display: grid;
    gap: 0.3rem;
    place-content: center;
    justify-items: center;
    color: var(--accent);
  }
  .grid {
    grid-area: grid;
    position: relative;
    display: grid;
    grid: auto-flow var(--cell) / repeat(10, var(--cell));
    background: var(--sprite-tile);
    box-shadow:
      0 0 0 var(--edge) var(--accent),
      0 0 calc(var(--cell) / 2) calc(var(--cell) / -8) var(--accent);
  }
  .vacant {
    margin: 1px;
    background: #ffffff12;
  }
  .hint {
    opacity: 0.55;
  }
  .barred {
    box-shadow: inset 0 0 0 var(--edge) var(--sprite-red);
  }
  .doomed {
    opacity: 1;
    filter: brightness(1.35) saturate(0.55);
  }
  .gone {
    position: absolute;
    pointer-events: none;
  }
  .gain {
    --scale: max(2, var(--by-7));
    position: absolute;
    display: grid;
    place-content: center;
    color: var(--sprite-white);
    filter: drop-shadow(0 var(--edge) var(--sprite-tile));
    pointer-events: none;
  }
  .tray {
    grid-area: tray;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
  }
  .upright .tray {
    flex-direction: row;
  }
  .slot {
    width: calc(var(--cell) * 3.2);
    height: calc(var(--cell) * 3.2);
    padding: 0;
    background: var(--sprite-tile);
    box-shadow: 0 0 0 1px var(--line);
    cursor: grab;
    touch-action: none;
  }
  .slot:disabled {
    opacity: 1;
  }
  .slot[aria-pressed='true'] {
    box-shadow: 0 0 0 var(--edge) var(--accent);
  }
  .slot .picture {
    --cell: var(--slot-cell);
  }
  .stuck .picture {
    filter: grayscale(1) opacity(0.4);
  }
  .lifted {
    position: fixed;
    z-index: 2;
    pointer-events: none;
  }
  .K {
    --colour: var(--piece-G);
  }
  .P {
    --colour: #ff8fc7;
  }
`;

/** The class of each colour number. */
export const COLOURS = '.KOLZPSIJT';
