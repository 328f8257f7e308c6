import { ContextProvider } from '@lit/context';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Bridge, playContext } from '../effects/bridge.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { readerOnly } from '../../ui/styles.ts';
import '../../screens/menu/invite-screen.ts';
import '../../screens/menu/menu.ts';
import '../../screens/notices/notice.ts';
import '../../screens/room/room-screen.ts';
import { Store, storeContext } from '../store/store.ts';
import '../../ui/backdrop.ts';
import { LazyParts } from './lazy-parts.ts';
import { listenToScreenKeys } from './screen-keys.ts';

const DRAWN_PARTS = ['route', 'visit', 'server', 'dialog', 'announcement'] as const;

/** The root: hands down the store, takes every intent to the bridge, and picks the screen. */
@customElement('rt-app')
export class App extends LitElement {
  static override styles = [
    readerOnly,
    css`
      :host,
      main {
        position: fixed;
        inset: 0;
      }
      main {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
    `,
  ];

  private readonly store = new Store();
  private readonly bridge = new Bridge(this.store);
  private readonly lazy = new LazyParts(this);

  constructor() {
    super();
    // A round changes many times a second, and only its own screen needs to follow that.
    let drawn = this.store.state;
    this.store.subscribe(() => {
      const { state } = this.store;
      if (DRAWN_PARTS.some((part) => state[part] !== drawn[part])) this.requestUpdate();
      drawn = state;
    });
    new ContextProvider(this, { context: storeContext, initialValue: this.store });
    new ContextProvider(this, { context: playContext, initialValue: this.bridge });
    this.addEventListener('intent', ({ intent }) => this.bridge.obey(intent));
    whileConnected(this, (signal) => {
      listenToScreenKeys(this, signal);
      this.bridge.start(signal);
    });
  }

  override render(): TemplateResult {
    const { route, visit, dialog, announcement } = this.store.state;
    const isInRound = visit?.stage === 'in' && visit.room.phase !== 'waiting';
    const isCalm = isInRound || route.page === 'replay' || route.page === 'ten';
    return html`<rt-backdrop ?calm=${isCalm} ?floor=${route.page === 'menu'}></rt-backdrop>
      <main>
        ${this.renderScreen()}
        ${dialog === 'settings' ? this.lazy.show('settings', html`<rt-settings></rt-settings>`) : ''}
        <div class="reader-only" role="status">${announcement}</div>
      </main>`;
  }

  private renderScreen(): unknown {
    const { route, visit, server } = this.store.state;
    if (server === 'locked') return this.lazy.show('password', html`<rt-password></rt-password>`);
    if (visit?.stage === 'in') return html`<rt-room .membership=${visit}></rt-room>`;
    switch (route.page) {
      case 'menu':
        return html`<rt-menu></rt-menu>`;
      case 'invite':
        return html`<rt-invite-screen .roomId=${route.roomId}></rt-invite-screen>`;
      case 'room':
      case 'missing':
        return html`<rt-notice></rt-notice>`;
      case 'scores':
        return this.lazy.show('scores', html`<rt-scores></rt-scores>`);
      case 'stats':
        return this.lazy.show('stats', html`<rt-stats></rt-stats>`);
      case 'ten':
        return this.lazy.show('ten', html`<rt-ten></rt-ten>`);
      case 'replay':
        return this.lazy.show('replay', html`<rt-replay .replayId=${route.id}></rt-replay>`);
    }
  }
}
