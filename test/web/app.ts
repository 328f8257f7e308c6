import { HELP } from '../../web/screens/round/round-screen.ts';
import { visibleElements } from '../../web/ui/focus.ts';
import '../../web/main.ts';
import { SETTINGS_KEY } from '../../web/app/effects/settings.ts';
import { readStored, writeStored } from '../../web/app/effects/storage.ts';
import { parseSettings, type Settings } from '../../web/app/settings/schema.ts';

document.head.insertAdjacentHTML('beforeend', '<link rel="stylesheet" href="/web/theme.css">');
const testPage = location.href;
const sockets: WebSocket[] = [];

/** The whole app at an address, in front of a real authority. */
export function openApp(path: string): void {
  history.replaceState(null, '', path);
  document.body.append(document.createElement('rt-app'));
}

/** Opens the app anew, with what the browser keeps. Unlike a real reload, it leaves its room first. */
export function reopenApp(path = location.pathname + location.search): void {
  document.querySelector('rt-app')!.remove();
  openApp(path);
}

const usualHelp = { ...HELP };

/** The help hides the lesser figures. This ends it with the countdown, and not 10 s later. */
export const skipHelp = () => Object.assign(HELP, { frames: 0 });

afterEach(() => {
  Object.assign(HELP, usualHelp);
  for (const app of document.querySelectorAll('rt-app')) app.remove();
  for (const socket of sockets.splice(0)) socket.close();
  history.replaceState(null, '', testPage);
  localStorage.clear();
});

/** The settings as the browser keeps them. */
export const settings = () => parseSettings(readStored(SETTINGS_KEY));

/** Changes settings as another tab would, before the app is open or while it is. */
export function updateSettings(change: Partial<Settings>): void {
  writeStored(SETTINGS_KEY, { ...settings(), ...change });
  dispatchEvent(new StorageEvent('storage', { key: SETTINGS_KEY }));
}

export const nextFrame = () => new Promise(requestAnimationFrame);
export const newRoom = () =>
  crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, '0');

export async function until<Value>(condition: () => Value): Promise<NonNullable<Awaited<Value>>> {
  for (
    const deadline = performance.now() + 25_000;
    performance.now() < deadline;
    await nextFrame()
  ) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Never true: ${String(condition)}. The page says: ${textOf(document.body)}`);
}

export function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || getComputedStyle(node).display === 'none') return '';
  return [...(node.shadowRoot ?? node).childNodes]
    .map(textOf)
    .join(' ')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

export const all = (selector: string) => visibleElements(selector);
export const find = <Found extends HTMLElement>(selector: string) =>
  until(() => all(selector)[0] as Found);
export const see = (text: string | RegExp) =>
  until(() =>
    typeof text === 'string'
      ? textOf(document.body).includes(text)
      : text.test(textOf(document.body)),
  );
export const button = (name: string) =>
  until(() =>
    all('button:enabled, a').find((each) =>
      [each.getAttribute('aria-label'), textOf(each)].includes(name),
    ),
  );

export async function click(name: string): Promise<void> {
  (await button(name)).click();
  await nextFrame();
}

export async function fill(selector: string, value: string): Promise<void> {
  const control = await find<HTMLInputElement>(selector);
  control.value = value;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
  await nextFrame();
}

const pickerNamed = (label: string) => find(`[role=slider][aria-label="${label}"]`);

/** The option that a picker shows. */
export const picked = async (label: string) =>
  (await pickerNamed(label)).getAttribute('aria-valuetext');

/** Presses a picker until it shows an option. */
export async function pick(label: string, option: string): Promise<void> {
  // One press at a time: what a picker shows may come from the server, a moment later.
  for (let shown = await picked(label); shown !== option; shown = await picked(label)) {
    (await pickerNamed(label)).click();
    await until(async () => (await picked(label)) !== shown);
  }
}

/** The own piece as it is drawn. */
export function own() {
  const { piece = '', pieces } = all('[data-own]')[0]?.dataset ?? {};
  const [type, rotation, x, y] = piece.split(' ');
  return { type, rotation: Number(rotation), x: Number(x), y: Number(y), pieces: Number(pieces) };
}

export const inPlay = () => until(() => own().type && all('.over').length === 0);

export async function playSolo(choices = ''): Promise<void> {
  openApp(`/${newRoom()}/alice?mode=solo&${choices}`);
  await inPlay();
}

/** Another member of a room, on the plain protocol. */
export async function script(roomId: string, playerName: string, choices = {}) {
  const socket = new WebSocket(`ws://${location.host}/-/ws`);
  const member = {
    id: '',
    room: null,
    send: (event: string, data = {}) =>
      socket.send(JSON.stringify({ event, data: { roomId, ...data } })),
    drop: () => socket.close(),
  };
  sockets.push(socket);
  socket.onopen = () => member.send('room:join', { playerName, ...choices });
  socket.onmessage = ({ data: text }) => {
    const { event, data } = JSON.parse(text);
    if (event === 'room:joined') member.id = data.playerId;
    if (event === 'room:state') member.room = data;
  };
  await until(() => member.room);
  return member;
}
