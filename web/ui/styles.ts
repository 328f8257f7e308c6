import { css, unsafeCSS } from 'lit';

/** Phones, upright or sideways. */
export const SMALL = unsafeCSS('(max-width: 940px), (max-height: 560px)');
export const NARROW = unsafeCSS('(max-width: 620px)');
export const SHORT = unsafeCSS('(max-height: 560px)');

export const readerOnly = css`
  .reader-only {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

/** The look of text, panels and form controls on every screen. */
export const kit = css`
  ${readerOnly}
  *,
  :host {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  h1,
  h2,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
    padding: 0;
    font: inherit;
    list-style: none;
  }
  h1,
  h2 {
    display: flex;
    color: var(--accent);
  }
  h1 {
    --scale: calc(var(--unit) * 2);
  }
  a {
    color: inherit;
  }
  :focus-visible {
    outline: var(--edge) solid var(--text);
    outline-offset: 1px;
  }
  .muted,
  small {
    color: var(--muted);
  }
  small {
    font-size: 0.82rem;
  }
  .error {
    color: var(--red);
  }
  .row,
  .column {
    display: flex;
    gap: var(--gap);
    min-width: 0;
  }
  .row {
    align-items: center;
  }
  .column {
    flex-direction: column;
    min-height: 0;
  }
  .wrap {
    flex-wrap: wrap;
    justify-content: center;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .cut {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .panel {
    padding: 1rem;
    color: var(--text);
    background: var(--panel);
    border: 0;
    box-shadow:
      inset 0 calc(var(--edge) * 2) var(--accent),
      0 0 0 1px var(--line),
      0 calc(var(--edge) * 3) var(--shadow);
  }
  button,
  .button,
  input {
    min-height: 2.4rem;
    padding: 0 0.8rem;
    font: inherit;
    color: var(--text);
    border: 0;
    border-radius: 0;
    accent-color: var(--accent);
  }
  button,
  .button {
    display: inline-flex;
    flex: none;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    font-weight: 600;
    white-space: nowrap;
    text-decoration: none;
    background: var(--raised);
    box-shadow:
      inset 0 var(--edge) #fff2,
      inset 0 calc(-1 * var(--edge)) #0004;
    cursor: pointer;
    transition: filter var(--quick);
  }
  button:enabled:hover,
  .button:hover {
    filter: brightness(1.15);
  }
  button:enabled:active {
    transform: translateY(1px);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .main,
  [aria-pressed='true'] {
    color: var(--on-accent);
    background: var(--accent);
  }
  .slim {
    min-height: 1.8rem;
    padding: 0 0.5rem;
    font-size: 0.87rem;
  }
  input {
    min-width: 0;
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  /* Below 16px a phone zooms in on a field. */
  input {
    font-size: max(16px, 1rem);
  }
  input::placeholder {
    color: var(--muted);
  }
  [type='checkbox'],
  [type='range'] {
    min-height: 1.5rem;
    margin: 0;
    padding: 0;
    background: none;
    box-shadow: none;
  }
  [type='checkbox'] {
    flex: none;
    width: 1.5rem;
    background: var(--well);
    box-shadow: inset 0 0 0 var(--edge) var(--muted);
    cursor: pointer;
    appearance: none;
  }
  [type='checkbox']:checked {
    background: var(--accent);
    box-shadow:
      inset 0 0 0 var(--edge) var(--accent),
      inset 0 0 0 calc(var(--edge) * 2.5) var(--well);
  }
  @media (forced-colors: active) {
    [type='checkbox'] {
      appearance: auto;
    }
  }
  kbd {
    display: inline-block;
    min-width: 1.6rem;
    padding: 0.1rem 0.35rem 0.2rem;
    font: 600 0.8rem system-ui;
    text-align: center;
    color: var(--text);
    background: var(--raised);
    box-shadow: inset 0 calc(-1 * var(--edge)) var(--line);
  }
  dialog::backdrop {
    background: var(--shade, #000b);
  }
  @media ${SMALL} {
    :host {
      --gap: 0.5rem;
    }
    h1 {
      --scale: 3;
    }
    .panel {
      padding: 0.8rem;
    }
  }
  @media (prefers-reduced-motion) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** A screen that holds one card in its middle. */
export const centredCard = css`
  :host {
    display: grid;
    place-items: center;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--gap);
  }
  .card {
    width: min(100%, 28rem);
    max-height: 100%;
    padding: 1.6rem 1.2rem 1.2rem;
    align-items: center;
    text-align: center;
    animation: rise var(--quick) ease-out;
  }
  @keyframes rise {
    from {
      transform: translateY(1rem);
    }
  }
`;

/** A page with a heading and a way back, above its content. */
export const titledPage = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    width: min(100%, 72rem);
    margin: 0 auto;
    padding: var(--gap);
  }
`;
