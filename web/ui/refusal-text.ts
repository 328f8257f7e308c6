import { msg } from '@lit/localize';
import { until } from 'lit/directives/until.js';
import type { Grounds } from '../../signalling/protocol/refusals.ts';

/** A refusal in words, for a template. They are many, so they are fetched with the first one. */
export function refusalText(grounds: Grounds): unknown {
  return until(
    import('./refusal-words.ts').then(
      ({ describeRefusal }) => describeRefusal(grounds),
      () => msg('The server has refused that.'),
    ),
  );
}
