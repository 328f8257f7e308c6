import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { FRAMES_PER_SECOND } from '../../../rules/frame.ts';
import { UNIT } from '../../../rules/pong/arena.ts';
import { FRAMES_PER_STEP } from '../../../rules/pong/ball.ts';
import { ballAt, pongEventsBetween, type BallMark } from '../../../rules/pong/journal.ts';
import { ballMarksOf, type RoundReplay } from '../../../rules/replay/format.ts';
import {
  eventsAfter,
  frameOfPiece,
  seek,
  type Cursor,
  type Track,
} from '../../../rules/replay/playback.ts';
import { resolveRules } from '../../../rules/round/settings.ts';
import type { OpenedReplay } from '../../../signalling/protocol/replay-file.ts';
import { nameOf } from '../../ui/person.ts';
import { teamLook } from '../../ui/sides.ts';
import { GOAL_WORDS, MODE_WORDS, nameRules } from '../../ui/wording.ts';
import type { PongView, RoundView } from '../../../signalling/netcode/round-view.ts';
import { RoundFeed } from '../../app/store/round-source.ts';
import type { PlayedRound } from '../graph/round-graph.ts';
import '../round/round-screen.ts';
import '../ten/ten-board.ts';
import { EventLog } from '../../../signalling/netcode/event-log.ts';
import { withParts } from '../../ui/intl.ts';

/** A replay of either kind, as the viewer sees it. */
export interface Recording {
  /** What was played, and how it ended. */
  title(): string;
  outcome(): unknown;
  readonly accent: string;
  readonly frames: number;
  /** What its graph and its positions come from. Null for Ten by Ten, which is no round. */
  readonly round: PlayedRound | null;
  /** Moves to a frame. `epoch` changes with every jump. */
  seek(frame: number, epoch: number): void;
  draw(): unknown;
  /** The frame of the next piece's lock, or the one before. */
  stepFrom(frame: number, by: 1 | -1): number;
}

const FRAMES_PER_TEN_MOVE = 0.7 * FRAMES_PER_SECOND;

export function recordingOf(opened: Exclude<OpenedReplay, { kind: 'refused' }>): Recording {
  if (opened.kind === 'round') return roundRecording(opened.replay, opened.tracks);
  const { games, replay } = opened;
  const stepAt = (frame: number): number => Math.floor(frame / FRAMES_PER_TEN_MOVE);
  const { name, displayName = name, score } = replay;
  let step = 0;
  return {
    title: () => MODE_WORDS.ten.name,
    outcome: () => scored({ displayName, score }),
    accent: 'ten',
    round: null,
    frames: (games.length - 1) * FRAMES_PER_TEN_MOVE,
    seek: (frame) => void (step = stepAt(frame)),
    draw: () => html`<rt-ten-board .game=${games[step]}></rt-ten-board>`,
    stepFrom: (frame, by) => (stepAt(frame) + by) * FRAMES_PER_TEN_MOVE,
  };
}

function roundRecording(replay: RoundReplay, tracks: readonly Track[]): Recording {
  const { settings, seats } = replay;
  const rules = resolveRules(settings);
  const marks = ballMarksOf(replay);
  const frames = Math.max(...tracks.map((track) => track.frames));
  const longest = tracks.find((track) => track.frames === frames);
  const title = settings.goal === 'endless' ? MODE_WORDS[settings.mode] : GOAL_WORDS[settings.goal];
  const source = new RoundFeed();
  let cursors: readonly Cursor[] = [];
  let log = new EventLog();
  let last = { frame: 0, epoch: NaN };

  /** A jump shows none of what it passes over. */
  const logEventsUntil = (frame: number, epoch: number): void => {
    if (epoch !== last.epoch) log = new EventLog();
    else if (frame > last.frame && frame - last.frame <= FRAMES_PER_SECOND) {
      tracks.forEach((track, seat) =>
        log.add(seat, eventsAfter(track, seek(track, last.frame, cursors[seat]), frame)),
      );
      log.add(null, pongEventsBetween(marks, last.frame, frame));
    }
    last = { frame, epoch };
  };

  const viewAt = (exactFrame: number, epoch: number): RoundView => {
    const frame = Math.floor(exactFrame);
    logEventsUntil(frame, epoch);
    cursors = tracks.map((track, seat) => seek(track, frame, cursors[seat]));
    return {
      number: epoch,
      settings,
      rules,
      seats: cursors.map(({ field }, seat) => ({
        id: `${seat}`,
        name: seats[seat]?.name ?? '',
        displayName: seats[seat]?.displayName ?? '',
        colour: seats[seat]?.colour ?? seat,
        face: seats[seat]?.face ?? 0,
        setup: field.setup,
        field,
      })),
      ownSeat: null,
      own: null,
      clock: { state: 'running' },
      frame,
      pong: cursors[0]?.field.setup.paddle ? pongAt(marks, cursors, exactFrame) : null,
      events: log.recent,
      corrections: 0,
    };
  };
  return {
    title: () => `${title.name} · ${nameRules(settings)}`,
    outcome: () => outcomeOf(replay),
    accent: settings.mode,
    round: { replay, tracks },
    frames,
    seek: (frame, epoch) => source.show(viewAt(frame, epoch)),
    draw: () => keyed(source, html`<rt-round .source=${source}></rt-round>`),
    stepFrom(frame, by) {
      if (!longest) return frame;
      const { pieces } = seek(longest, frame).field;
      const sinceLock = frameOfPiece(longest, pieces);
      return by < 0 && sinceLock < frame ? sinceLock : frameOfPiece(longest, pieces + by);
    },
  };
}

function scored(player: { readonly displayName: string; readonly score: number }): unknown {
  return withParts((name) => msg(str`${name} scored ${player.score}`), nameOf(player));
}

function outcomeOf({ seats, winner }: RoundReplay): unknown {
  const [soloist] = seats.length === 1 ? seats : [];
  if (soloist) return scored(soloist);
  const seat = winner === null ? undefined : seats[winner];
  if (!seat) return msg('Draw');
  const { team } = seat.setup;
  const side = team === null ? nameOf(seat) : msg(str`${teamLook(team).name} team`);
  return withParts((name) => msg(str`${name} won`), side);
}

function pongAt(marks: readonly BallMark[], cursors: readonly Cursor[], frame: number): PongView {
  const { ball: from, goals, frame: stepped } = ballAt(marks, frame);
  const next = ballAt(marks, frame + FRAMES_PER_STEP).ball;
  const share = next.phase === from.phase ? (frame - stepped) / FRAMES_PER_STEP : 0;
  const along = (axis: 'x' | 'y'): number =>
    (from[axis] + (next[axis] - from[axis]) * share) / UNIT;
  const [left = 0, right = 0] = cursors.map(({ field }) => field.paddle.y / UNIT);
  return {
    ball: { x: along('x'), y: along('y') },
    phase: from.phase,
    paddles: [left, right],
    goals,
  };
}
