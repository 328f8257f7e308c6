// A small program that speaks the Tetris Bot Protocol, and shares no code with the game. It keeps its
// own board, and drops each piece where it lies lowest. Its first argument may name a misbehaviour.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [manner] = process.argv.slice(2);
const say = (message) => console.log(JSON.stringify(message));

// Facing north, around the cell that a move names. y points up.
// prettier-ignore
const SHAPES = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  J: [[-1, 1], [-1, 0], [0, 0], [1, 0]],
  L: [[1, 1], [-1, 0], [0, 0], [1, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
};
const ORIENTATIONS = ['north', 'east', 'south', 'west'];

let game;

function cellsOf({ type, orientation, x, y }) {
  const turned = (cell, turns) => (turns === 0 ? cell : turned([cell[1], -cell[0]], turns - 1));
  return SHAPES[type]
    .map((cell) => turned(cell, ORIENTATIONS.indexOf(orientation)))
    .map(([across, up]) => [x + across, y + up]);
}

const isFree = ([x, y]) => game.board[y]?.[x] === null;
const fits = (location) => cellsOf(location).every(isFree);

function bestDrop() {
  const drops = [];
  for (const type of [game.queue[0], game.hold ?? game.queue[1]]) {
    for (const orientation of ORIENTATIONS) {
      for (let x = 0; x < 10; x++) {
        const location = { type, orientation, x, y: 30 };
        if (!fits(location)) continue;
        while (fits({ ...location, y: location.y - 1 })) location.y--;
        const cells = cellsOf(location);
        const isOwn = (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
        const holes = cells.filter(([x, y]) => isFree([x, y - 1]) && !isOwn(x, y - 1)).length;
        drops.push({ location, cost: 12 * holes + cells.reduce((sum, [, y]) => sum + y, 0) });
      }
    }
  }
  return drops.reduce((best, drop) => (drop.cost < best.cost ? drop : best)).location;
}

function play({ move: { location } }) {
  const falling = game.queue.shift();
  if (location.type !== falling) {
    if (!game.hold) game.queue.shift();
    game.hold = falling;
  }
  for (const [x, y] of cellsOf(location)) game.board[y][x] = location.type;
  game.board = game.board.filter((row) => row.includes(null));
  while (game.board.length < 40) game.board.push(Array(10).fill(null));
}

const suggest = (location) => say({ type: 'suggestion', moves: [{ location, spin: 'none' }] });

function flood(text) {
  process.stdout.write(text.repeat(10_000), () => flood(text));
}

const ANSWERS = {
  hangs: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
  exits: () => process.exit(3),
  'floods-lines': () => flood('{"type":"chatter"}\n'),
  'floods-a-line': () => flood('x'),
  babbles: () => console.log('Segmentation fault'),
  misspells: () => suggest({ ...bestDrop(), orientation: 'up' }),
  floats: () => suggest({ ...bestDrop(), y: 10 }),
  conjures: () => {
    const type = Object.keys(SHAPES).find((each) => !game.queue.includes(each));
    suggest({ type, orientation: 'north', x: 4, y: 0 });
  },
};

const HANDLERS = {
  rules: () =>
    say(manner === 'declines' ? { type: 'error', reason: 'unsupported_rules' } : { type: 'ready' }),
  start: (message) => (game = message),
  stop: () => (game = null),
  suggest: ANSWERS[manner] ?? (() => suggest(bestDrop())),
  play,
  new_piece: ({ piece }) => game.queue.push(piece),
  quit: () => process.exit(),
};

if (manner === 'confides') {
  // It leaves a child behind, and shows what it was given in a line that the server will quote.
  const { pid } = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], {
    stdio: 'ignore',
  });
  console.log(`pids ${process.pid} ${pid} given ${process.argv[3]} ${process.env.SERVER_PASSWORD}`);
}
say({ type: 'news from a later version' });
if (manner !== 'mute')
  say({ type: 'info', name: 'Lowest', version: '1', author: '', features: [] });
createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  HANDLERS[message.type](message);
});
