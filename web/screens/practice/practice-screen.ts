import { msg } from '@lit/localize';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, eventOptions, property, state } from 'lit/decorators.js';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { tabs, type Option } from '../../ui/controls.ts';
import { link } from '../../ui/link.ts';
import { focusedElement, isTyping, openDialog } from '../../ui/focus.ts';
import { icon, pixels } from '../../ui/pixel-text.ts';
import '../../ui/stage/stage.ts';
import { kit } from '../../ui/styles.ts';
import '../round/round-screen.ts';
import './easel.ts';
import { describeFault } from './faults.ts';
import { practiceStyles } from './practice-styles.ts';
import { Practice } from './practice.ts';
import './tools.ts';

/** What the keys, the pad and fingers are for now. A mouse paints and works the tools in all three. */
type Mode = 'play' | 'paint' | 'tools';

/** A board to try things on, which needs no room and no server. */
@customElement('rt-practice')
export class PracticeScreen extends LitElement {
  static override styles = [kit, practiceStyles];

  /** The address's query, which names the position to open. */
  @property({ attribute: false }) search = '';
  @state() private mode: Mode = 'play';
  private readonly chosen = new SettingsController(this);
  private readonly practice = new Practice({
    isRunning: () => this.mode === 'play' && !isTyping() && !openDialog(),
    pause: () => this.enter('tools'),
    requestUpdate: () => this.requestUpdate(),
  });

  constructor() {
    super();
    whileConnected(this, (signal) => {
      this.practice.rounds.start(signal);
      // Captured, so that Escape is taken before the app leaves the screen with it.
      addEventListener('keydown', (event) => this.onKeyDown(event), { signal, capture: true });
      addEventListener('pad-key', (event) => event.detail === 'Escape' && this.escape(event), {
        signal,
      });
      addEventListener('paste', (event) => this.onPaste(event), { signal });
    });
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('search')) this.practice.openAddress(this.search);
  }

  override render(): TemplateResult {
    const { practice, mode } = this;
    const { rounds, fault } = practice;
    const modes: Option<Mode>[] = [
      ['play', msg('Play')],
      ['paint', msg('Paint')],
      ['tools', msg('Tools')],
    ];
    return html`<header>
        <h1 class="reader-only">${msg('Practice')}</h1>
        <div class="steps row">
          ${link('/', captioned('◀', msg('Menu')))}
          <button
            ?disabled=${!rounds.canUndo}
            aria-label=${msg('Undo')}
            @click=${() => rounds.undo()}
          >
            ${captioned('↩', msg('Undo'))}
          </button>
          <button
            ?disabled=${!rounds.canRedo}
            aria-label=${msg('Redo')}
            @click=${() => rounds.redo()}
          >
            ${captioned('↪', msg('Redo'))}
          </button>
          <button aria-label=${msg('Reset')} @click=${() => rounds.restart()}>
            ${captioned('⏮', msg('Reset'))}
          </button>
        </div>
        <div class="row">${tabs(modes, mode, (next) => this.enter(next))}</div>
      </header>
      ${this.renderBoard()} ${mode === 'tools' ? pixels(msg('Paused'), 'waiting') : ''}
      <div class="tools column ${mode === 'tools' ? 'open' : ''}">
        <rt-practice-tools
          .practice=${practice}
          @done=${this.onOpened}
          @click=${this.onToolClick}
        ></rt-practice-tools>
        ${hasTouch() ? '' : this.renderHint()}
      </div>
      ${fault ? html`<p class="error row"><span role="alert">${describeFault(fault)}</span><button class="slim" @click=${() => practice.dismissFault()}>${msg('OK')}</button></p>` : ''}`;
  }

  private renderBoard(): TemplateResult {
    const { rounds, brush } = this.practice;
    const paint = (event: PointerEvent): void => {
      if (event.pointerType === 'mouse' && !hasTouch()) brush.follow(event);
    };
    switch (this.mode) {
      case 'play':
        return html`<rt-round
          class="board"
          .source=${rounds.source}
          @pointerdown=${paint}
        ></rt-round>`;
      case 'paint':
        return html`<rt-easel class="board" .view=${rounds.view()} .brush=${brush}></rt-easel>`;
      case 'tools':
        return html`<rt-stage
          class="board"
          .view=${rounds.view()}
          @pointerdown=${paint}
        ></rt-stage>`;
    }
  }

  private renderHint(): TemplateResult {
    const [restart] = this.chosen.value.keys.restart;
    return html`<small class="hint">
      <kbd>Ctrl Z</kbd> ${msg('Undo')} <kbd>Ctrl Y</kbd> ${msg('Redo')}
      ${restart ? html`<kbd>${this.chosen.keyLabel(restart)}</kbd> ${msg('Reset')}` : ''}
      <kbd>Esc</kbd> ${this.mode === 'play' ? msg('Tools') : msg('Play')}
    </small>`;
  }

  private enter(mode: Mode): void {
    this.mode = mode;
    this.practice.dismissFault();
    // On the board, Space and Enter are not for the button that led there.
    if (mode !== 'tools') (focusedElement() as HTMLElement | null)?.blur();
  }

  /** The pages of a fumen are turned in the tools, so those stay open for one that has several. */
  private onOpened(): void {
    const hasPages = (this.practice.opened?.pages.length ?? 0) > 1;
    if (this.mode === 'tools' && !hasPages) this.enter('play');
  }

  /** A picker or a switch that kept the focus would take the keys that are meant for the piece. */
  @eventOptions({ capture: true })
  private onToolClick(): void {
    const focused = focusedElement() as HTMLElement | null;
    if (this.mode !== 'tools' && focused?.matches('[role=slider], [type=checkbox]')) focused.blur();
  }

  private escape(event: Event): void {
    if (openDialog()) return;
    event.preventDefault();
    this.enter(this.mode === 'play' && !isTyping() ? 'tools' : 'play');
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.repeat) return this.escape(event);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping() || openDialog()) return;
    // A layout without Latin letters has its shortcuts where a US keyboard has them.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
    if (letter !== 'Z' && letter !== 'Y') return;
    event.preventDefault();
    if (letter === 'Z' && !event.shiftKey) this.practice.rounds.undo();
    else this.practice.rounds.redo();
  }

  private onPaste({ clipboardData }: ClipboardEvent): void {
    const text = clipboardData?.getData('text');
    if (text && !isTyping() && !openDialog()) this.practice.openPasted(text);
  }
}

/** A phone has room for the glyph alone. */
function captioned(glyph: string, caption: string): TemplateResult {
  return html`${icon(glyph)}<span class="caption">${caption}</span>`;
}
