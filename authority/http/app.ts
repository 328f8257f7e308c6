import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { setCookie } from 'hono/cookie';
import { secureHeaders } from 'hono/secure-headers';
import { failure } from '../../signalling/protocol/api-failures.ts';
import type { ServerInfo } from '../../signalling/protocol/api.ts';
import { AddressThrottle } from '../../signalling/server/address-throttle.ts';
import type { Options } from '../cli/flags.ts';
import type { RoomDirectory } from '../gateway/room-directory.ts';
import { API_REQUESTS } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Monitor } from '../monitor/monitor.ts';
import { StoreUnavailable } from '../records/faults.ts';
import type { Store } from '../records/store.ts';
import { fail, RequestFailed, respondWith, type AppContext, type AppEnv } from './context.ts';
import { PASS_COOKIE, type Doorkeeper } from './doorkeeper.ts';
import { INDEX, type PageFiles } from './page-files.ts';
import { qrCode } from './qr-code.ts';
import { recordRoutes } from './record-routes.ts';
import { tenRoutes } from './ten-routes.ts';
import { visitorOf } from './visitor.ts';

export interface AppParts {
  readonly options: Options;
  readonly log: Log;
  readonly page: PageFiles;
  readonly doorkeeper: Doorkeeper;
  readonly rooms: RoomDirectory;
  readonly store: Store;
  readonly monitor: Monitor;
  readonly info: () => ServerInfo;
}

const SELF = ["'self'"];
const NONE = ["'none'"];
const YEAR_SECONDS = 365 * 24 * 60 * 60;

// No HSTS: with a self-signed certificate it would lock guests out of plain HTTP.
const SECURITY_HEADERS = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
  originAgentCluster: false,
  permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    manifestSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
});

export function createApp(parts: AppParts): Hono<AppEnv> {
  const { page, monitor, log } = parts;
  const guard = passwordGuard(parts);
  return new Hono<AppEnv>()
    .use(SECURITY_HEADERS, reception(parts))
    .get('/-/health', (context) => context.text('ok\n'))
    .get('/-/metrics', guard, async (context) => context.text(await monitor.metrics()))
    .route('/-/api', api(parts, guard))
    .get(
      '/-/assets/:name',
      (context) => page.serve(context, context.req.param('name')) ?? context.notFound(),
    )
    .get('/-/ws', () => fail('websocket_only'))
    .get(
      '*',
      (context) => (isPageLoad(context) && page.serve(context, INDEX)) || context.notFound(),
    )
    .notFound((context) => respondWith(context, failure('not_found')))
    .onError((error, context) => {
      if (error instanceof RequestFailed) return respondWith(context, error.failure);
      if (error instanceof StoreUnavailable) {
        return respondWith(context, failure('store_unavailable', { fault: error.message }));
      }
      log('request fault', { route: context.req.routePath, error: error.stack });
      return respondWith(context, failure('internal_error'));
    });
}

function api(parts: AppParts, guard: MiddlewareHandler<AppEnv>): Hono<AppEnv> {
  const { rooms, store, monitor, doorkeeper, info } = parts;
  const requests = new AddressThrottle(API_REQUESTS);
  const smallBody = bodyLimit({
    maxSize: 1024,
    onError: () => fail('password_too_long'),
  });
  return new Hono<AppEnv>()
    .use((context, next) => {
      context.header('Cache-Control', 'no-store');
      return requests.take(context.var.visitor.address, performance.now())
        ? next()
        : fail('too_many_requests');
    })
    .post('/login', smallBody, async (context) => {
      const denial = doorkeeper.judge([await context.req.text()], context.var.visitor.address);
      if (denial) throw new RequestFailed(denial);
      // Lax, so that an invite link from a chat arrives with it. Not Secure: both schemes share it.
      const attributes = { httpOnly: true, sameSite: 'Lax', maxAge: YEAR_SECONDS } as const;
      setCookie(context, PASS_COOKIE, doorkeeper.pass, attributes);
      return context.json({});
    })
    .use(guard)
    .get('/server', (context) => context.json(info()))
    .get('/rooms', (context) => context.json(rooms.listed))
    .get('/qr', (context) => context.json(qrCode(context.req.query('text') ?? '')))
    .get('/stats', (context) => context.json(monitor.stats()))
    .route('/', recordRoutes(store))
    .route('/ten', tenRoutes(store))
    .all('*', (context) => context.notFound());
}

/** What every request passes first. */
function reception({ options, monitor }: AppParts): MiddlewareHandler<AppEnv> {
  return async (context, next) => {
    const began = performance.now();
    const visitor = visitorOf(context.env.incoming, options.trustProxy);
    context.set('visitor', visitor);
    if (options.httpsOnly && !visitor.isSecure) {
      return context.redirect(context.req.url.replace(/^http:/, 'https:'), 308);
    }
    if (visitor.isForeign && context.req.method === 'POST') fail('foreign_post');
    await next();
    return monitor.countResponse(performance.now() - began);
  };
}

function passwordGuard({ doorkeeper }: AppParts): MiddlewareHandler<AppEnv> {
  return (context, next) => {
    const denial = doorkeeper.check(context.env.incoming.headers, context.var.visitor.address);
    if (!denial) return next();
    context.header('WWW-Authenticate', 'Bearer');
    throw new RequestFailed(denial);
  };
}

/** No name has a dot, so such a path asks for a file, unless a browser was sent to it as a player. */
function isPageLoad({ req }: AppContext): boolean {
  if (req.path.startsWith('/-/assets/')) return false;
  const isPlayerLink =
    /^\/[^/.]+\/[^/]+$/.test(req.path) && req.header('Accept')?.includes('text/html');
  return !/\.\w+$/.test(req.path) || isPlayerLink === true;
}
