// Stands between the page and its real sockets, to cut them or to add a message of the server's.

const RealSocket = WebSocket;
const ofPage: WebSocket[] = [];
let isOffline = false;

// oxlint-disable-next-line no-global-assign -- The page must open its sockets through this class.
WebSocket = class extends RealSocket {
  constructor(url: string) {
    // Only the page names a room in the address, so a script's socket is left alone.
    const isOfPage = url.includes('?room=');
    super(isOfPage && isOffline ? url.replace('/-/ws', '/-/nowhere') : url);
    if (isOfPage) ofPage.push(this);
  }
} as typeof WebSocket;

afterEach(() => {
  isOffline = false;
  ofPage.length = 0;
});

/** Cuts the page off until the returned function is called. */
export function goOffline(): () => void {
  isOffline = true;
  for (const socket of ofPage.splice(0)) socket.close();
  return () => {
    isOffline = false;
    dispatchEvent(new Event('online'));
  };
}

export function hearFromServer(event: string, data: object): void {
  const message = new MessageEvent('message', { data: JSON.stringify({ event, data }) });
  ofPage.at(-1)!.dispatchEvent(message);
}
