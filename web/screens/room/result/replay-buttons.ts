import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { RoundResult } from '../../../../signalling/protocol/result.ts';
import { hrefOf } from '../../../ui/base-path.ts';
import '../../graph/graph-button.ts';

/** The ways to look back at a round, if it was stored. */
export function replayButtons({ replayId }: RoundResult): TemplateResult | '' {
  if (!replayId) return '';
  return html`<rt-graph-button class="slim" .replayId=${replayId}></rt-graph-button>
    <a
      class="button slim"
      data-action="replay"
      href=${hrefOf(`/-/replay/${replayId}`)}
      target="_blank"
      >${msg('Replay')}</a
    >`;
}
