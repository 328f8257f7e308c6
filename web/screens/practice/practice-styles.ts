import { css } from 'lit';

/** The tools stand beside the board, or where there is no room, cover it while they are open. */
export const practiceStyles = css`
  :host {
    --accent: var(--solo);
    position: relative;
    display: grid;
    grid: 'board bar' auto 'board tools' minmax(0, 1fr) / minmax(0, 1fr) 24rem;
  }
  .board {
    grid-area: board;
  }
  header,
  .tools {
    padding: 0.7rem;
    background: var(--panel);
    box-shadow: -1px 0 var(--line);
  }
  header {
    grid-area: bar;
    display: grid;
    gap: 0.35rem;
  }
  header .row {
    gap: 0.3rem;
  }
  header .row > * {
    flex: auto;
    min-height: 2.4rem;
    font-size: 1rem;
  }
  header .steps > * {
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.4rem 0.3rem 0.2rem;
    font-size: 0.8rem;
  }
  .tools {
    grid-area: tools;
    overflow-y: auto;
  }
  .error {
    grid-area: board;
    z-index: 4;
    place-self: start center;
    margin: 0.5rem;
    padding: 0.4rem 0.8rem;
    background: var(--panel);
    box-shadow: 0 0 0 var(--edge) var(--red);
  }
  .waiting {
    grid-area: board;
    z-index: 1;
    place-self: center;
    margin-bottom: 30vh;
    padding: 0.6rem 0.4rem 0.6rem 0.8rem;
    color: var(--accent);
    background: var(--panel);
    box-shadow: 0 0 0 var(--edge) var(--accent);
    pointer-events: none;
  }
  .hint {
    margin-top: auto;
  }
  @media (max-width: 620px), (orientation: portrait), (max-width: 1000px) and (pointer: coarse) {
    :host {
      grid: 'bar' auto 'board' minmax(0, 1fr) / minmax(0, 1fr);
    }
    header {
      grid-template-columns: 1fr auto;
      gap: 0.25rem;
      padding: 0.25rem;
      box-shadow: 0 1px var(--line);
    }
    header .row {
      gap: 0.25rem;
    }
    header .row > * {
      min-width: 0;
      padding: 0 0.5rem;
      font-size: 0.93rem;
    }
    header .steps > * {
      padding: 0;
    }
    .caption {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .tools {
      grid-area: board;
      z-index: 3;
      justify-self: end;
      width: min(100%, 28rem);
    }
    .tools:not(.open) {
      display: none;
    }
    .waiting {
      display: none;
    }
    .error {
      place-self: end start;
    }
  }
  @media (orientation: landscape) and (max-width: 1000px) and (pointer: coarse) {
    rt-stage {
      margin-right: 28rem;
    }
    .error {
      max-width: calc(100% - 29rem);
    }
  }
`;
