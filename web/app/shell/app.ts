import { ContextProvider } from '@lit/context';
import { msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ask } from '../effects/api.ts';
import { Effects } from '../effects/effects.ts';
import { loaderContext } from '../store/api.ts';
import { devicesContext } from '../../input/devices.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { LazyParts } from '../../ui/lazy-parts.ts';
import { readerOnly } from '../../ui/styles.ts';
import '../../screens/notices/leave-question.ts';
import '../../screens/notices/notice.ts';
import '../../screens/room/room-screen.ts';
import { membershipOf } from '../store/state.ts';
import { Store, storeContext } from '../store/store.ts';
import '../../ui/backdrop.ts';
import { assignDevices } from './assign-devices.ts';
import { LOADERS } from './lazy-parts.ts';
import { redrawAll } from './redraw.ts';
import { listenToScreenKeys, offerRemote } from './screen-keys.ts';

/** The root: hands down the store, takes every intent to the effects, and picks the screen. */
@customElement('rt-app')
export class App extends LitElement {
  static override styles = [
    readerOnly,
    css`
      :host {
        position: fixed;
        inset: 0;
        display: flex;
        flex-direction: column;
      }
      main {
        position: relative;
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        flex: 1;
        min-height: 0;
      }
      aside {
        position: relative;
        padding: 0.1rem 0.5rem;
        font-size: 0.8rem;
        text-align: center;
        background: var(--raised);
        box-shadow: inset 0 -2px var(--gold);
      }
    `,
  ];

  private readonly store = new Store();
  private readonly effects = new Effects(this.store);
  private readonly devices = assignDevices(this.store, this.effects);
  private readonly lazy = new LazyParts(
    this,
    LOADERS,
    () => html`<rt-notice unloaded></rt-notice>`,
  );

  constructor() {
    super();
    const { store, effects, devices } = this;
    new ContextProvider(this, { context: storeContext, initialValue: store });
    new ContextProvider(this, { context: loaderContext, initialValue: ask });
    new ContextProvider(this, { context: devicesContext, initialValue: devices });
    this.addEventListener('intent', ({ intent }) => effects.carryOut(intent));
    this.addEventListener('navigate', ({ to }) => effects.carryOut({ type: 'go', path: to }));
    this.addEventListener('dismiss', () => effects.carryOut({ type: 'dialog', dialog: null }));
    whileConnected(this, (signal) => {
      store.watch(
        (state) => state,
        () => this.requestUpdate(),
        signal,
      );
      store.watch(
        ({ locale }) => locale,
        () => redrawAll(this),
        signal,
      );
      devices.start(signal);
      listenToScreenKeys(this, signal);
      offerRemote(store, devices, signal);
      effects.start(signal);
    });
  }

  protected override shouldUpdate(): boolean {
    return this.store.state.locale !== null;
  }

  override render(): TemplateResult {
    const { route, visit, server, dialog, announcement } = this.store.state;
    const isInRound = visit?.stage === 'in' && visit.room.phase !== 'waiting';
    const isCalm = isInRound || ['replay', 'ten', 'practice'].includes(route.page);
    const isStoring = typeof server === 'string' || server.storing;
    return html`<rt-backdrop ?calm=${isCalm} ?floor=${route.page === 'menu'}></rt-backdrop>
      ${isStoring ? '' : html`<aside aria-label=${msg('Server')}><span role="alert">${msg('The server can’t save results just now. Play goes on.')}</span></aside>`}
      <main>
        ${this.renderScreen()}
        ${dialog === 'settings' ? this.lazy.show('settings', html`<rt-settings></rt-settings>`) : ''}
        ${dialog === 'leave' ? html`<rt-leave-question></rt-leave-question>` : ''}
        ${this.renderSofa()}
        <div class="reader-only" role="status" data-announcement>${announcement}</div>
      </main>`;
  }

  private renderSofa(): unknown {
    const membership = membershipOf(this.store.state);
    if (!membership?.sofa.length) return '';
    return this.lazy.show('sofa', html`<rt-sofa-layer .membership=${membership}></rt-sofa-layer>`);
  }

  private renderScreen(): unknown {
    const { route, visit, server } = this.store.state;
    if (server === 'locked') return this.lazy.show('password', html`<rt-password></rt-password>`);
    if (visit?.stage === 'in') {
      return keyed(visit.source, html`<rt-room .membership=${visit}></rt-room>`);
    }
    if (visit?.closure) return html`<rt-notice></rt-notice>`;
    switch (route.page) {
      case 'menu':
        return this.lazy.show('menu', html`<rt-menu></rt-menu>`);
      case 'invite':
        return this.lazy.show(
          'invite',
          html`<rt-invite-screen .roomId=${route.roomId}></rt-invite-screen>`,
        );
      case 'room':
      case 'tv':
      case 'missing':
        return html`<rt-notice></rt-notice>`;
      case 'scores':
        return this.lazy.show(
          'scores',
          html`<rt-scores .list=${route.list} .period=${route.period}></rt-scores>`,
        );
      case 'player':
        return this.lazy.show(
          'player',
          keyed(
            route.name,
            html`<rt-player .name=${route.name} .board=${route.board}></rt-player>`,
          ),
        );
      case 'stats':
        return this.lazy.show('stats', html`<rt-stats></rt-stats>`);
      case 'ten':
        return this.lazy.show('ten', html`<rt-ten></rt-ten>`);
      case 'practice':
        return this.lazy.show(
          'practice',
          html`<rt-practice .search=${route.search}></rt-practice>`,
        );
      case 'replay':
        return this.lazy.show('replay', html`<rt-replay .replayId=${route.id}></rt-replay>`);
    }
  }
}
