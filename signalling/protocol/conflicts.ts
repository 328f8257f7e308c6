import { ARENA } from '../../rules/pong/arena.ts';
import type { Conflict } from '../../rules/round/conflict.ts';

/** For scripts. A page words its own. */
export function describeConflict(conflict: Conflict): string {
  switch (conflict.kind) {
    case 'rule':
      return `The ${conflict.mode} mode has no ${conflict.rule} rule.`;
    case 'match':
      return `The ${conflict.mode} mode has no ${conflict.match} match.`;
    case 'teams':
      return `The ${conflict.mode} mode has no teams.`;
    case 'arenaRuleset':
      return `The ${conflict.ruleset} board does not fit the Pon-Trix arena.`;
    case 'arenaWidth':
      return `The Pon-Trix arena needs a board that is ${ARENA.boardWidth} cells wide.`;
    case 'soloGoal':
      return `The ${conflict.goal} goal is for solo play.`;
    case 'goalRuleset':
      return `The ${conflict.goal} goal is not played under ${conflict.ruleset} rules.`;
    case 'level':
      return 'Only endless and marathon, alone under modern or retro rules, start above level 1.';
    case 'edge':
      return 'An edge needs a rival.';
    case 'together':
      return 'Together makes its own teams.';
  }
}
