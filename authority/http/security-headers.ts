import type { MiddlewareHandler } from 'hono';
import { NONCE, secureHeaders } from 'hono/secure-headers';
import { visitorOf } from './visitor.ts';

const SELF = "'self'";
const NONE = "'none'";
/** All that a policy can name. That leaves out IPv6 addresses. */
const HOST = /^[a-z\d.-]+(:\d+)?$/i;

/** Safari 15 doesn't count the page's own socket as `'self'`, so the policy spells it out. */
function ownSockets(hosts: readonly string[]): string[] {
  return hosts
    .filter((host) => HOST.test(host))
    .flatMap((host) => [`ws://${host}`, `wss://${host}`]);
}

export function securityHeaders(trustProxy: boolean): MiddlewareHandler {
  return secureHeaders({
    // With a self-signed certificate it would lock guests out of plain HTTP.
    strictTransportSecurity: false,
    xFrameOptions: 'DENY',
    originAgentCluster: false,
    permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
    contentSecurityPolicy: {
      defaultSrc: [NONE],
      scriptSrc: [SELF],
      styleSrc: [SELF, NONCE],
      imgSrc: [SELF],
      connectSrc: [
        ({ env }): string =>
          [SELF, ...ownSockets(visitorOf(env.incoming, trustProxy).hosts)].join(' '),
      ],
      manifestSrc: [SELF],
      baseUri: [NONE],
      formAction: [NONE],
      frameAncestors: [NONE],
    },
  });
}
