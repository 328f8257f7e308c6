import assert from 'node:assert/strict';

/** A client that speaks JSON, and keeps all that it has been told. */
export abstract class Inbox {
  readonly messages: { event: string; data: any }[] = []; // oxlint-disable-line typescript/no-explicit-any
  roomId = 'room';

  abstract sendText(text: string): void;

  send(event: string, data: object = {}): void {
    this.sendText(JSON.stringify({ event, data: { roomId: this.roomId, ...data } }));
  }

  all(event: string) {
    return this.messages.filter((message) => message.event === event).map(({ data }) => data);
  }

  last(event: string) {
    const data = this.messages.findLast((message) => message.event === event)?.data;
    assert.ok(
      data,
      `No ${event} came, only ${this.messages.map((message) => message.event).join()}`,
    );
    return data;
  }

  get id(): string {
    return this.last('room:joined').playerId;
  }

  get token(): string {
    return this.last('room:joined').token;
  }

  get room() {
    return this.last('room:state');
  }

  field(playerId = this.id) {
    return this.messages.findLast(
      ({ event, data }) => event === 'game:state' && data.playerId === playerId,
    )?.data.state;
  }
}
