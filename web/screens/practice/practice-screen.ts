import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { SettingsController } from '../../app/settings/settings-controller.ts';
import { hasTouch } from '../../input/touch-screen.ts';
import { whileConnected } from '../../ui/controllers.ts';
import { link } from '../../ui/controls.ts';
import { focusedElement, isTyping, openDialog } from '../../ui/focus.ts';
import { pixels } from '../../ui/pixel-text.ts';
import '../../ui/stage/stage.ts';
import { kit } from '../../ui/styles.ts';
import '../round/round-screen.ts';
import './easel.ts';
import { practiceStyles } from './practice-styles.ts';
import { Practice } from './practice.ts';
import './tools.ts';

/** What the keys, the pad and fingers are for now. A mouse paints and works the tools in all three. */
const MODES = { play: 'Play', paint: 'Paint', tools: 'Tools' } as const;
type Mode = keyof typeof MODES;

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
    return html`<header>
        <h1 class="reader-only">Practice</h1>
        <div class="row">
          ${link('/', 'Menu')}
          <button ?disabled=${!rounds.canUndo} @click=${() => rounds.undo()}>Undo</button>
          <button ?disabled=${!rounds.canRedo} @click=${() => rounds.redo()}>Redo</button>
          <button @click=${() => rounds.restart()}>Reset</button>
        </div>
        <div class="row">
          ${(Object.keys(MODES) as Mode[]).map((each) => html`<button aria-pressed=${each === mode} @click=${() => this.enter(each)}>${MODES[each]}</button>`)}
        </div>
      </header>
      ${this.renderBoard()} ${mode === 'tools' ? pixels('Paused', 'waiting') : ''}
      <div class="tools column ${mode === 'tools' ? 'open' : ''}">
        <rt-practice-tools .practice=${practice} @done=${this.onOpened}></rt-practice-tools>
        ${hasTouch() ? '' : this.renderHint()}
      </div>
      ${fault ? html`<p class="error row"><span role="alert">${fault}</span><button class="slim" @click=${() => practice.dismissFault()}>OK</button></p>` : ''}`;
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
      <kbd>Ctrl Z</kbd> undo <kbd>Ctrl Y</kbd> redo
      ${restart ? html`<kbd>${this.chosen.keyLabel(restart)}</kbd> reset` : ''}
      <kbd>Esc</kbd> ${this.mode === 'play' ? 'tools' : 'play'}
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
