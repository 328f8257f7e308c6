import { css } from 'lit';
import { SMALL } from '../../ui/styles.ts';

export const lessonStyles = css`
  /* The touch buttons take their places in this grid. */
  :host {
    display: grid;
    grid: 'paddle stage' minmax(0, 1fr) 'buttons buttons' auto / auto minmax(0, 1fr);
    min-height: 0;
    touch-action: none;
  }
  section {
    display: grid;
    grid: 'words' auto 'board' minmax(0, 1fr) 'ways' auto / minmax(0, 1fr);
    grid-area: stage;
    gap: var(--gap);
    padding: var(--gap);
    text-align: center;
  }
  .words {
    grid-area: words;
    align-items: center;
  }
  .steps {
    gap: 0.3rem;
  }
  .steps rt-text {
    padding: 0.35rem 0.6rem;
    color: var(--muted);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .steps .reached {
    color: var(--on-accent);
    background: var(--accent);
    box-shadow: none;
  }
  /* As high as its longest, so that the board keeps its size. */
  .prompt {
    align-items: center;
    justify-content: center;
    height: 13rem;
  }
  h1 {
    color: var(--text);
  }
  h1 rt-text {
    justify-content: center;
  }
  rt-key-help {
    font-size: 1.6rem;
  }
  rt-lesson-board {
    grid-area: board;
  }
  .ways {
    grid-area: ways;
  }
  .main {
    min-width: 9rem;
  }
  /* Upright, Skip stands in a corner and leaves the height to the board. */
  @media (orientation: portrait) {
    section:not([data-step='done']) .ways {
      grid-area: words;
      place-self: start end;
    }
  }
  @media (orientation: landscape) {
    :host {
      grid: 'paddle steer stage turn' minmax(0, 1fr) / auto auto minmax(0, 1fr) auto;
    }
    section {
      grid: 'board words' 1fr 'board ways' auto / minmax(0, 32rem) minmax(0, 30rem);
      justify-content: center;
      align-self: center;
      height: min(100%, 36rem);
    }
    .words {
      justify-content: center;
    }
  }
  @media ${SMALL} {
    .prompt {
      gap: 0.3rem;
      height: 8rem;
    }
    rt-key-help {
      font-size: 1.15rem;
    }
  }
`;
