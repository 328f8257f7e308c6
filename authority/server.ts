import { getRequestListener } from '@hono/node-server';
import { lookup } from 'node:dns/promises';
import { describeError } from '../signalling/server/link-log.ts';
import { LinkServer } from '../signalling/server/link-server.ts';
import { Engines } from './bots/outside/engines.ts';
import { SharedPlanner } from './bots/shared-planner.ts';
import type { Options } from './cli/flags.ts';
import { StartError } from './cli/start-error.ts';
import { Doze } from './doze.ts';
import { FrameLoop } from './frame-loop.ts';
import { Gateway } from './gateway/gateway.ts';
import { createApp } from './http/app.ts';
import { ownCredentials, readCredentials, type Credentials } from './http/certificate.ts';
import { Doorkeeper } from './http/doorkeeper.ts';
import { LanAddresses } from './http/lan-address.ts';
import { OnePort } from './http/one-port.ts';
import { PageFiles } from './http/page-files.ts';
import { ProxyFaults } from './http/proxy-faults.ts';
import { upgradeHandler } from './http/upgrade.ts';
import { PAGE_FOLDER, VERSION } from './installation.ts';
import { SOCKETS_PER_CONNECTION } from './limits.ts';
import type { Log } from './log.ts';
import { Monitor } from './monitor/monitor.ts';
import type { Ports } from './ports.ts';
import { newSeed, newToken } from './randomness.ts';
import { Store } from './records/store.ts';
import { ServerClock } from './server-clock.ts';

export interface RunningServer {
  readonly port: number;
  readonly lan: LanAddresses;
  /** Calls back whenever the likeliest LAN address has become another. */
  onAddressChange(listener: () => void): void;
  /** Tells the players, saves, and lets go of everything. */
  stop(): Promise<void>;
}

/** A certificate expires, or is renewed on disk, while the server runs. */
const CERTIFICATE_CHECK_MS = 10 * 60_000;
/** A laptop moves to another network with the server running. */
const ADDRESS_CHECK_MS = 5000;
/** Caddy reuses an idle connection for 120 s. If the server closed it first, a request could be lost. */
const PROXY_KEEP_ALIVE_MS = 130_000;
const STOPPING = 'The server is stopping.';

/** Puts all the parts together. */
export async function startServer(options: Options, log: Log): Promise<RunningServer> {
  const host = options.host && (await addressOf(options.host));
  const lan = new LanAddresses(host, options.lanHost);
  await lan.refresh();
  const credentials = (): Promise<Credentials> => credentialsFor(options, lan.best, log);
  const page = new PageFiles(PAGE_FOLDER, options.basePath);
  // Behind a proxy every socket comes from one address.
  const socketsPerAddress = options.trustProxy
    ? Infinity
    : options.maxPerAddress * SOCKETS_PER_CONNECTION;
  const front = new OnePort(await credentials(), socketsPerAddress, log);
  if (options.trustProxy) front.keepAliveFor(PROXY_KEEP_ALIVE_MS);

  const store = await Store.open(options.data, log);
  const planner = new SharedPlanner(log);
  const engines = new Engines(options.engines);
  const logFault = (error: Error): void => log('room fault', { error: error.stack });
  const clock = new ServerClock();
  const ports: Ports = {
    now: () => clock.now(),
    today: Date.now,
    log,
    newSeed,
    newToken,
    engines: engines.names,
    hireBot: (order) => (order.engine === null ? planner : engines).hire(order),
    saveRoom: (id, json, done) => void store.saveRoom(id, json).then(done).catch(logFault),
    saveMatch: (record) => store.saveMatch(record),
    removeRoom: (id) => store.removeRoom(id),
    saveRound(record, done) {
      monitor.countRound();
      store.saveRound(record).then(done).catch(logFault);
    },
  };
  const gateway = new Gateway(ports, options);
  await gateway.rooms.restore(await store.loadRooms());
  store.onStatus((storing) => gateway.tellEveryone({ event: 'server:storing', data: { storing } }));

  // Nothing is awaited from here until the port is served, so no connection finds it unanswered.
  const port = await front.listen(options.port, host).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const links = new LinkServer({
    accept: (connection) => gateway.accept(connection),
    now: ports.now,
    log,
    webrtc: options.webrtc ? { ...options, host, port } : null,
    maxPerAddress: options.maxPerAddress,
  });
  const monitor: Monitor = new Monitor(gateway, links);
  const doorkeeper = new Doorkeeper(options.password, options.data, log);
  const proxyFaults = new ProxyFaults(log);
  const app = createApp({
    options,
    log,
    page,
    doorkeeper,
    proxyFaults,
    rooms: gateway.rooms,
    store,
    monitor,
    info: () => ({
      version: VERSION,
      build: page.build,
      lanHost: lan.best,
      lanAddresses: lan.all,
      proxyFault: proxyFaults.current,
      storing: store.isStoring,
      engines: engines.names,
    }),
  });
  front.serve({
    request: getRequestListener(app.fetch, { overrideGlobalObjects: false }),
    upgrade: upgradeHandler(options, doorkeeper, proxyFaults, links),
  });

  const doze = new Doze(() => gateway.clients.size);
  const frames = new FrameLoop({
    tick: () => gateway.tick(),
    report: (latenessMs) => monitor.countFrame(latenessMs),
    between: (leftMs) => doze.within(leftMs),
  });
  gateway.rooms.onStir = (): void => frames.wake();
  clock.onGap = (since): void => gateway.rooms.sitOutGap(since);
  const renewCertificate = (): Promise<void> =>
    credentials()
      .then((renewed) => front.useCredentials(renewed))
      .catch((error: unknown) => log('certificate not renewed', { reason: describeError(error) }));
  const addressListeners = new Set<() => void>();
  async function followAddress(): Promise<void> {
    if (!(await lan.refresh())) return;
    log('address changed', { address: lan.best ?? 'none' });
    await renewCertificate();
    for (const listener of addressListeners) listener();
  }
  const timers = [
    setInterval(() => void renewCertificate(), CERTIFICATE_CHECK_MS),
    setInterval(() => void followAddress(), ADDRESS_CHECK_MS),
  ];
  log('listening', { port, host, data: options.data, version: VERSION });

  async function stop(): Promise<void> {
    frames.stop();
    timers.forEach(clearInterval);
    monitor.close();
    gateway.shutDown(STOPPING);
    // The solo rounds that have just ended are announced while their links are still open.
    await store.flush();
    await links.close(STOPPING);
    front.close();
    await store.close();
    log('stopped');
  }
  return { port, lan, onAddressChange: (listener) => addressListeners.add(listener), stop };
}

async function addressOf(host: string): Promise<string> {
  const found = await lookup(host, { all: true }).catch(() => []);
  const chosen = found.find(({ family }) => family === 4) ?? found[0];
  if (!chosen)
    throw new StartError(`--host ${host} is not a name that can be found. It may come from HOST.`);
  return chosen.address;
}

async function credentialsFor(
  options: Options,
  lanHost: string | null,
  log: Log,
): Promise<Credentials> {
  if (options.cert && options.key) return readCredentials(options.cert, options.key, log);
  const names = ['localhost', '127.0.0.1', lanHost ?? [], options.publicAddress?.host ?? []].flat();
  return ownCredentials(options.data, names, log);
}
