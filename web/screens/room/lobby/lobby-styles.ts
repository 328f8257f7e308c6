import { css } from 'lit';
import { NARROW, SHORT, SMALL } from '../../../ui/styles.ts';

export const lobbyStyles = css`
  :host {
    display: grid;
    grid: minmax(0, auto) auto / minmax(0, 78rem);
    place-content: center;
    padding: var(--gap);
  }
  /* Only this part scrolls on a small screen, so that Ready and Start stay in sight. */
  .panels {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    align-content: start;
    padding: 1px 1px var(--gap);
    overflow-y: auto;
  }
  .people {
    flex: 1 1 22rem;
    min-height: 25rem;
    gap: 0.5rem;
  }
  rt-line-up {
    flex: 1;
  }
  .plan {
    font-size: 0.92rem;
  }
  .void {
    font-weight: 600;
    text-align: center;
    color: var(--gold);
  }
  .invite {
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .invite p {
    max-width: 13rem;
  }
  .host,
  rt-key-help {
    width: 100%;
  }
  .host,
  footer.panel {
    padding-block: 0.7rem;
    box-shadow: 0 0 0 1px var(--line);
  }
  footer {
    margin: 0 1px;
  }
  rt-next-round,
  rt-match-controls {
    flex: 1 1 20rem;
  }
  rt-member-dialog {
    position: absolute;
  }
  @media ${SMALL} {
    :host {
      padding: 0.5rem;
    }
    .people {
      min-height: 0;
    }
    .invite:has(rt-invite) h2 {
      display: none;
    }
  }
  @media ${NARROW} {
    h1 {
      --scale: 2;
    }
    .plan {
      font-size: 0.85rem;
    }
  }
  @media ${NARROW}, (orientation: portrait) {
    .invite {
      width: 100%;
    }
    .invite p {
      max-width: none;
    }
  }
  @media ${SHORT} {
    h1 {
      --scale: 2;
    }
    rt-key-help {
      display: none;
    }
    .invite {
      align-self: start;
    }
    rt-invite {
      flex-direction: column;
    }
  }
`;
