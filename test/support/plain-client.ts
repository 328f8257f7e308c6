import { once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import { Inbox } from './inbox.ts';
import { until } from './until.ts';

/** A script on a real WebSocket. */
export class PlainClient extends Inbox {
  closeCode: number | null = null;
  private sequence = 0;
  private readonly taken = new Map<string, number>();

  constructor(readonly socket: WebSocket) {
    super();
    socket.on('message', (data: Buffer, isBinary) => {
      if (isBinary) return;
      this.messages.push(JSON.parse(data.toString()));
      if (this.messages.at(-1)!.event === 'game:started') this.sequence = 0;
    });
    socket.on('close', (code) => (this.closeCode = code));
    socket.on('error', () => {});
  }

  sendText(text: string): void {
    this.socket.send(text);
  }

  /** Waits for the next message of a kind that no earlier call has given. */
  async next(event: string) {
    const index = this.taken.get(event) ?? 0;
    this.taken.set(event, index + 1);
    return until(() => this.all(event)[index]);
  }

  async join(roomId: string, playerName: string, choices: object = {}): Promise<this> {
    this.roomId = roomId;
    this.send('room:join', { playerName, ...choices });
    await until(() => this.all('room:state').at(-1)?.roomId === roomId);
    return this;
  }

  /** Plays an action, again and again while a countdown ignores it, and gives the state that it led to. */
  async input(action: string, since = this.messages.length) {
    const sequence = ++this.sequence;
    const { id } = this;
    // An earlier action that was sent twice may have ended the field, which then answers no more.
    const isAnswer = (state) => state?.lastSequence === sequence || state?.isAlive === false;
    const answer = () =>
      this.messages.slice(since).find(({ data }) => data.playerId === id && isAnswer(data.state));
    let sentAt = -Infinity;
    await until(() => {
      if (answer()) return true;
      if (performance.now() - sentAt < 100) return false;
      sentAt = performance.now();
      this.send('game:input', { action, sequence });
      return false;
    });
    return answer()!.data.state;
  }

  async topOut(): Promise<void> {
    const { length } = this.messages;
    while ((await this.input('hard_drop', length)).isAlive);
  }

  close(): void {
    this.socket.terminate();
  }
}

export async function connect(url: string, options: ClientOptions = {}): Promise<PlainClient> {
  const client = new PlainClient(new WebSocket(url, options));
  await once(client.socket, 'open');
  return client;
}
