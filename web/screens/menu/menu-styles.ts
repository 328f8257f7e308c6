import { css } from 'lit';
import { NARROW, SHORT, SMALL } from '../../ui/styles.ts';

export const menuStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .menu {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    justify-content: space-evenly;
    width: min(100%, 76rem);
    margin: 0 auto;
    padding: 0.4rem var(--gap);
  }
  h1 {
    --cell: calc(var(--edge) * 10);
    justify-content: center;
  }
  .entry {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 20rem));
    gap: 0.4rem 2rem;
    justify-content: center;
  }
  form {
    gap: 0.3rem;
  }
  /* As high as the face beside the name. */
  form .row {
    gap: 0.4rem;
    align-items: stretch;
    height: calc(var(--edge) * 14 + 14px);
  }
  .link {
    text-align: center;
    background: var(--back);
  }
  footer {
    flex: none;
    gap: 0.3rem;
    align-items: center;
  }
  nav.row {
    gap: 0.4rem;
  }
  footer small {
    padding: 0 0.4rem;
    font-size: 0.75rem;
    text-align: center;
    background: var(--back);
  }
  @media ${SMALL} {
    .menu {
      overflow-y: auto;
    }
    nav.row {
      gap: 0.3rem;
    }
    nav.row > * {
      min-height: 2.2rem;
      padding: 0 0.5rem;
      font-size: 0.93rem;
    }
  }
  /* The tallest mode's, so that the tabs stay under the finger that goes through them. */
  @media (max-width: 940px) and (orientation: portrait) {
    rt-mode-card {
      display: grid;
      min-height: 23rem;
    }
  }
  @media ${NARROW} {
    h1 {
      --cell: 10px;
    }
    .entry {
      grid-template-columns: minmax(0, 1fr);
    }
    nav [href$='/-/tv'] {
      display: none;
    }
  }
  @media ${NARROW} and (max-height: 700px) {
    .menu {
      gap: 0.3rem;
    }
    h1 {
      --cell: 7px;
    }
    rt-mode-card {
      min-height: 19.5rem;
    }
  }
  @media ${SHORT} and (orientation: landscape) {
    h1 {
      --cell: 12px;
    }
  }
  @media (max-height: 460px) and (orientation: landscape) {
    header {
      display: flex;
      gap: 1rem;
      align-items: center;
    }
    h1 {
      --cell: 6px;
    }
    .entry {
      flex: 1;
      column-gap: 1rem;
    }
  }
  @media (min-height: 461px), (orientation: portrait) {
    header {
      display: contents;
    }
  }
`;
