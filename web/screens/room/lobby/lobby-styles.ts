import { css } from 'lit';
import { NARROW, SHORT, SMALL } from '../../../ui/styles.ts';

export const lobbyStyles = css`
  :host {
    display: grid;
    grid: minmax(0, 1fr) auto / minmax(0, 100rem);
    gap: var(--gap);
    justify-content: center;
    padding: var(--gap);
  }
  .panels {
    display: flex;
    gap: var(--gap);
  }
  /* Only these scroll on a small screen, so that Ready and Start stay in sight. */
  .panels > * {
    overflow-y: auto;
  }
  /* The stage, lit from below. */
  .people.panel {
    flex: 1;
    gap: 0.3rem;
    padding: 0.7rem 0.8rem 0.5rem;
    background: radial-gradient(90% 70% at 50% 100%, var(--raised), #0000) var(--well);
  }
  .people > * {
    flex: none;
  }
  .heading {
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  h1 {
    margin-right: auto;
    padding: 0.3rem 0;
  }
  .plan {
    font-size: 0.92rem;
  }
  .people rt-line-up {
    flex: 1;
    margin: 0.5rem 0.3rem;
  }
  .void {
    font-weight: 600;
    text-align: center;
    color: var(--gold);
  }
  .help {
    gap: 0.3rem;
  }
  .invite {
    flex: none;
    align-items: center;
    justify-content: safe center;
    text-align: center;
  }
  .invite p {
    max-width: 12rem;
  }
  /* A long title wraps, and takes no width from the line-up. */
  .open h2 {
    justify-content: center;
    width: 0;
    min-width: 100%;
  }
  .open h2 rt-text {
    justify-content: center;
  }
  .host.panel {
    display: grid;
    flex: none;
    width: 18.5rem;
    padding: 0.9rem 0.7rem 0.6rem;
  }
  footer.panel {
    padding-block: 0.6rem;
    box-shadow: 0 0 0 1px var(--line);
  }
  rt-next-round,
  rt-match-controls {
    flex: 1 1 20rem;
  }
  rt-member-dialog {
    position: absolute;
  }
  /* The host reads this under the picker. */
  .hosting .plan small {
    display: none;
  }
  @media ${SHORT} {
    .invite.panel {
      padding-block: 0.5rem;
    }
    .people.panel {
      gap: 0.15rem;
    }
    .people rt-line-up {
      margin-block: 0.3rem;
    }
  }
  @media (max-height: 460px) {
    .open h2 {
      display: none;
    }
  }
  @media ${NARROW} {
    h1 {
      width: 100%;
    }
    .heading button {
      flex: 1;
    }
  }
  @media ${SHORT}, ${NARROW} {
    h1 {
      --scale: 3;
    }
    .plan {
      font-size: 0.85rem;
    }
    rt-key-help {
      display: none;
    }
  }
  @media ${SMALL} {
    .host.panel {
      width: 16rem;
    }
  }
  @media (orientation: portrait) {
    .panels {
      flex-direction: column;
      padding: 1px;
      overflow-y: auto;
    }
    .panels > * {
      overflow-y: visible;
    }
    .people.panel {
      padding-inline: 0.4rem;
      flex: 1 0 auto;
      order: -1;
    }
    .people rt-line-up {
      flex: 1 0 9rem;
    }
    .invite,
    .host.panel {
      width: 100%;
    }
    .invite p {
      max-width: none;
    }
    .open h2 {
      display: none;
    }
  }
`;
