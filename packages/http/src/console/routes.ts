import cookie from '@fastify/cookie';
import csrfProtection from '@fastify/csrf-protection';
import formbody from '@fastify/formbody';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import type { Paddlock } from '@paddlock/domain';
import type { FastifyInstance } from 'fastify';
import { tokenMatcher } from '../server/token.ts';
import { actionRoutes } from './actions/action-routes.tsx';
import { assetRoutes } from './assets.ts';
import { field } from './fields.ts';
import { accountRoutes } from './pages/account.tsx';
import { caseRoutes } from './pages/cases.tsx';
import { eventRoutes } from './pages/events.tsx';
import { noticeRoutes } from './pages/notices.tsx';
import { orderRoutes } from './pages/orders.tsx';
import { overviewRoutes } from './pages/overview.tsx';
import { showProblems } from './pages/problem.tsx';
import { searchRoutes } from './pages/search.tsx';
import { sendToSignIn, signInRoutes, signOutRoutes } from './pages/sign-in.tsx';
import { subscriptionRoutes } from './pages/subscriptions.tsx';
import { admit, signingKey, visitorOf } from './session.ts';
import { pageShower } from './visit.tsx';

const LARGEST_FORM_BYTES = 16 * 1024;
const SIGNED_IN_ROUTES = [
  overviewRoutes,
  searchRoutes,
  accountRoutes,
  orderRoutes,
  actionRoutes,
  subscriptionRoutes,
  caseRoutes,
  eventRoutes,
  noticeRoutes,
  signOutRoutes,
];

export async function consoleRoutes(
  app: FastifyInstance,
  paddlock: Paddlock,
  apiToken: string,
): Promise<void> {
  const isToken = tokenMatcher(apiToken);
  const show = pageShower(paddlock);
  await protect(app, apiToken);
  showProblems(app, show);
  assetRoutes(app);
  signInRoutes(app, isToken, show);
  await app.register(async (signedIn) => {
    // Once the body is read, so that a form sent too late can be led back to.
    signedIn.addHook('preValidation', async (request, reply) => {
      if (!(await admit(request, paddlock))) return sendToSignIn(reply);
    });
    for (const routes of SIGNED_IN_ROUTES) routes(signedIn, paddlock, show);
  });
}

async function protect(app: FastifyInstance, apiToken: string): Promise<void> {
  app.removeAllContentTypeParsers();
  await app.register(formbody, { bodyLimit: LARGEST_FORM_BYTES });
  await app.register(cookie, { secret: signingKey(apiToken) });
  await app.register(rateLimit, { global: false });
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        styleSrc: ["'self'"],
        imgSrc: ["'self'"],
        formAction: ["'self'"],
        baseUri: ["'none'"],
        frameAncestors: ["'none'"],
      },
    },
    // With no referrer at all, a browser hides the origin of a form too, and that tells of TLS.
    referrerPolicy: { policy: 'same-origin' },
    // It binds the whole host, so it is for whoever ends TLS to set.
    strictTransportSecurity: false,
  });
  await app.register(csrfProtection, {
    cookieKey: 'paddlock_csrf',
    getToken: ({ body }) => field(body, 'csrf'),
    // Tied to the session, so a site that can plant cookies still cannot make a token. The key is
    // public because strangers get tokens too, and could test guesses at a secret against theirs.
    getUserInfo: visitorOf,
    csrfOpts: { hmacKey: 'paddlock console form' },
  });
  app.addHook('preHandler', (request, reply, done) =>
    request.method === 'POST' ? app.csrfProtection(request, reply, done) : done(),
  );
  app.addHook('onRoute', (route) => {
    route.schema = { ...route.schema, hide: true };
  });
}
