import { msg } from '@lit/localize';
import { css, html, type ReactiveElement, type TemplateResult } from 'lit';
import { isNewcomer } from '../../app/store/saved.ts';
import { Selection } from '../../app/store/store.ts';
import { LazyParts, notLoaded } from '../../ui/lazy-parts.ts';

const LOADERS = { lesson: () => import('./lesson.ts') };

export const offerStyles = css`
  .inviting {
    color: var(--sprite-tile);
    background: var(--sprite-yellow);
  }
`;

/** A screen's button for the lesson, and the lesson itself for as long as it is open. */
export class LessonOffer {
  isOpen = false;
  private readonly isNewcomer: Selection<boolean>;
  private readonly parts: LazyParts<'lesson'>;

  constructor(private readonly host: ReactiveElement) {
    this.isNewcomer = new Selection(host, ({ saved }) => isNewcomer(saved));
    // The screen's own buttons have gone by then, so the failure brings a way back.
    this.parts = new LazyParts(
      host,
      LOADERS,
      () =>
        html`<div class="row wrap">
          ${notLoaded()}<button @click=${() => this.close()}>${msg('Back')}</button>
        </div>`,
    );
  }

  renderButton(className = ''): TemplateResult {
    const isNew = this.isNewcomer.value;
    return html`<button
      class="${className} ${isNew ? 'inviting' : ''}"
      data-action="lesson"
      @click=${() => this.show(true)}
    >
      ${isNew ? msg('New? Learn in 20 s') : msg('How to play')}
    </button>`;
  }

  renderLesson(onward: unknown = ''): unknown {
    const lesson = html`<rt-lesson .onward=${onward} @leave=${() => this.close()}></rt-lesson>`;
    return this.parts.show('lesson', lesson);
  }

  close(): void {
    this.show(false);
  }

  private show(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.host.requestUpdate();
  }
}
