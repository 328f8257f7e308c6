import { msg } from '@lit/localize';
import { css, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Selection } from '../../app/store/store.ts';
import { centredCard, kit } from '../../ui/styles.ts';
import { noticeCard } from './notice.ts';

/** What a room shows while its link is down. A page cannot tell whether its seat is still held. */
@customElement('rt-away')
export class AwayNotice extends LitElement {
  static override styles = [
    kit,
    centredCard,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  private readonly isStopping = new Selection(this, ({ isServerStopping }) => isServerStopping);

  override render(): TemplateResult {
    return this.isStopping.value
      ? noticeCard(
          msg('Server away'),
          msg('The server has stopped. This page will find it when it is back.'),
        )
      : noticeCard(
          msg('Reconnecting'),
          msg(
            'The server is away, or the connection to it is lost. This page will go back in by itself.',
          ),
        );
  }
}
