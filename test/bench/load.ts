// The clients of a load test, in a process of their own. It says when they are all playing.

import { setTimeout as delay } from 'node:timers/promises';
import { nodePlatform, openNodeLink } from '../support/node-link.ts';
import { PackedClient } from '../support/packed-client.ts';
import { until } from '../support/until.ts';

const { url, duels, webrtc, barePacketsPerSecond } = JSON.parse(process.argv[2]);
const wantedPath = webrtc ? 'webrtc' : 'websocket';
/** Pages do not share a refresh, so the clients are spread over the frame. */
const PHASES = 4;
const players: { path: string; play(now: number): void }[] = [];

function player(index: number) {
  const choices = { mode: 'versus', ruleset: 'modern', playerName: `seat${index % 2}` };
  const client = new PackedClient(url, nodePlatform({ webrtc }), `duel${index >> 1}`, choices);
  setInterval(() => client.keepRoomGoing(2), 1000);
  return client;
}

/** Sends packets of a page's size and rate, and reads none. */
function mover() {
  let owed = Math.random();
  const client = {
    path: '',
    play() {
      for (owed += barePacketsPerSecond / 60; owed >= 1; owed--)
        link.sendPacket(new Uint8Array(13), false);
    },
  };
  const onStatus = (status) => (client.path = status.path);
  const link = openNodeLink(
    url,
    { onOpen() {}, onMessage() {}, onPacket() {}, onStatus },
    { webrtc },
  );
  return client;
}

let turn = 0;
const began = performance.now();
setInterval(() => {
  const now = performance.now();
  for (
    const due = Math.floor(((now - began) * 60 * PHASES) / 1000),
      from = Math.max(turn, due - PHASES);
    (turn = Math.max(turn, from)) < due;
    turn++
  ) {
    for (let index = turn % PHASES; index < players.length; index += PHASES)
      players[index].play(now);
  }
}, 1);

for (let index = 0; index < 2 * duels; index++) {
  players.push(barePacketsPerSecond ? mover() : player(index));
  await delay(webrtc ? 40 : 10);
}
await until(() => players.every(({ path }) => path === wantedPath), 120_000).catch(() => {});
process.send!('playing');
