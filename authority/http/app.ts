import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { setCookie } from 'hono/cookie';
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
import { fail, RequestFailed, respondWith, type AppEnv } from './context.ts';
import { PASS_COOKIE, type Doorkeeper } from './doorkeeper.ts';
import type { PageFiles } from './page-files.ts';
import type { ProxyFaults } from './proxy-faults.ts';
import { qrCode } from './qr-code.ts';
import { recordRoutes } from './record-routes.ts';
import { securityHeaders } from './security-headers.ts';
import { tenRoutes } from './ten-routes.ts';
import { visitorOf } from './visitor.ts';

export interface AppParts {
  readonly options: Options;
  readonly log: Log;
  readonly page: PageFiles;
  readonly doorkeeper: Doorkeeper;
  readonly proxyFaults: ProxyFaults;
  readonly rooms: RoomDirectory;
  readonly store: Store;
  readonly monitor: Monitor;
  readonly info: () => ServerInfo;
}

const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function createApp(parts: AppParts): Hono<AppEnv> {
  const { options, log } = parts;
  const { basePath } = options;
  return (
    new Hono<AppEnv>()
      .use(securityHeaders(options.trustProxy), reception(parts))
      // Also at the root, so that a container's health check need not know the base path.
      .on('GET', ['/-/health', `${basePath}/-/health`], (context) => context.text('ok\n'))
      .route(basePath, site(parts))
      .notFound((context) =>
        `${context.req.path}/`.startsWith(`${basePath}/`)
          ? respondWith(context, failure('not_found'))
          : // A redirect would never end behind a proxy that cuts the path off.
            context.text(`The game is at ${basePath}/. A proxy must pass that path on.\n`, 404),
      )
      .onError((error, context) => {
        if (error instanceof RequestFailed) return respondWith(context, error.failure);
        if (error instanceof StoreUnavailable) {
          return respondWith(context, failure('store_unavailable', { fault: error.message }));
        }
        log('request fault', { route: context.req.routePath, error: error.stack });
        return respondWith(context, failure('internal_error'));
      })
  );
}

/** All that lies under the base path. */
function site(parts: AppParts): Hono<AppEnv> {
  const { options, page, monitor, proxyFaults } = parts;
  const guard = passwordGuard(parts);
  return new Hono<AppEnv>()
    .get('/-/metrics', guard, async (context) => context.text(await monitor.metrics()))
    .route('/-/api', api(parts, guard))
    .get(
      '/-/assets/:name',
      (context) => page.serveAsset(context, context.req.param('name')) ?? context.notFound(),
    )
    .get('/-/ws', ({ env: { incoming } }) => {
      if (incoming.headers['sec-websocket-key']) proxyFaults.note('no_upgrade', incoming.headers);
      return fail('websocket_only');
    })
    .get('*', (context) => {
      const path = context.req.path.slice(options.basePath.length);
      const isPage = isPageLoad(path, context.req.header('Accept'));
      return isPage ? page.serveIndex(context) : context.notFound();
    });
}

function api(parts: AppParts, guard: MiddlewareHandler<AppEnv>): Hono<AppEnv> {
  const { options, rooms, store, monitor, doorkeeper, info } = parts;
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
      setCookie(context, PASS_COOKIE, doorkeeper.pass, {
        ...attributes,
        path: options.basePath || '/',
      });
      return context.json({});
    })
    .use(guard)
    .get('/server', (context) => context.json(info()))
    .get('/rooms', (context) => context.json(rooms.listed))
    .get('/qr', (context) =>
      context.json(qrCode(context.req.query('text') ?? '', options.basePath)),
    )
    .get('/stats', (context) => context.json(monitor.stats()))
    .route('/', recordRoutes(store))
    .route('/ten', tenRoutes(store))
    .all('*', (context) => context.notFound());
}

/** What every request passes first. */
function reception({ options, monitor, proxyFaults }: AppParts): MiddlewareHandler<AppEnv> {
  return async (context, next) => {
    const began = performance.now();
    const visitor = visitorOf(context.env.incoming, options.trustProxy);
    context.set('visitor', visitor);
    if (options.httpsOnly && !visitor.isSecure) {
      return context.redirect(context.req.url.replace(/^http:/, 'https:'), 308);
    }
    if (visitor.isForeign && context.req.method === 'POST') {
      proxyFaults.note('wrong_host', context.env.incoming.headers);
      fail('foreign_post');
    }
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
function isPageLoad(path: string, accept = ''): boolean {
  if (path.startsWith('/-/assets/')) return false;
  const isPlayerLink = /^\/[^/.]+\/[^/]+$/.test(path) && accept.includes('text/html');
  return !/\.\w+$/.test(path) || isPlayerLink;
}
