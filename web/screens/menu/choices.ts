import { MODES, type ModeName } from '../../../rules/round/mode.ts';
import { conflictIn, settingsFrom } from '../../../rules/round/settings.ts';
import { DEFAULT_BOT_LEVEL, type Choices, type Saved } from '../../app/store/saved.ts';

/** The choices last made for a mode, or its defaults if they don't go together. */
export function choicesFor(mode: ModeName, saved: Saved['choices']): Choices {
  const { bot = DEFAULT_BOT_LEVEL, ...chosen } = saved[mode] ?? {};
  // Nobody sits out of Knockouts, so a party is offered that first.
  const rule = chosen.rule ?? (mode === 'party' ? 'knockouts' : MODES[mode].rules[0]);
  // A link that names no ruleset is Classic, but a newcomer expects hold and kicks.
  const usual = MODES[mode].pong ? 'classic' : 'modern';
  const settings = settingsFrom(mode, { ...chosen, rule, ruleset: chosen.ruleset ?? usual });
  return { ...(conflictIn(settings) ? settingsFrom(mode, { ruleset: usual }) : settings), bot };
}
