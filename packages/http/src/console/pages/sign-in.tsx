import { MINUTE_MS } from '@paddlock/domain/ports';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { VNode } from 'preact';
import { Problem } from '../../problem.ts';
import { noteForLog } from '../../server/request-log.ts';
import { field } from '../fields.ts';
import { redirectWith } from '../outcome.ts';
import { Banner } from '../parts/blocks.tsx';
import { Field, Form, Submit } from '../parts/forms.tsx';
import { LonePage } from '../parts/layout.tsx';
import { pathTo, ROOT, returnPath } from '../paths.ts';
import { endSession, startSession } from '../session.ts';
import { type Routes, type Show, useVisit } from '../visit.tsx';

const TRIES_PER_MINUTE = 10;
const LONGEST_NAME = 60;

const NOT_DONE = 'Your sign-in had ended, so what you sent was not done.';

export function sendToSignIn(reply: FastifyReply): FastifyReply {
  const { method, url, body, routeOptions } = reply.request;
  if (routeOptions.url === pathTo('/sign-out')) return reply.redirect(pathTo('/sign-in'), 303);
  if (method !== 'POST') return reply.redirect(pathTo('/sign-in', { next: url === ROOT ? null : url }), 303);
  const next = returnPath(field(body, 'back'), { note: field(body, 'note') });
  const path = pathTo('/sign-in', { next });
  return redirectWith(reply, { path, tone: 'warn', text: `${NOT_DONE} Sign in to go back to it.` });
}

export function signInRoutes(app: FastifyInstance, isToken: (given: string) => boolean, show: Show): void {
  app.get('/sign-in', ({ query }, reply) => show(reply, <SignIn next={field(query, 'next')} />));

  const rateLimit = { max: TRIES_PER_MINUTE, timeWindow: MINUTE_MS };
  app.post('/sign-in', { config: { rateLimit } }, ({ body }, reply) => {
    const name = field(body, 'name')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_NAME)
      .toWellFormed();
    const next = field(body, 'back');
    const wasInterrupted = field(body, 'interrupted') !== '';
    if (!isToken(field(body, 'token').trim())) {
      noteForLog(reply.request, { problem: new Problem('unauthorized', 'The API token is wrong') });
      return show(
        reply.code(401),
        <SignIn next={next} name={name} wasInterrupted={wasInterrupted} refused />,
      );
    }
    startSession(reply, name || 'console');
    const path = returnPath(next);
    if (!wasInterrupted) return reply.redirect(path, 303);
    return redirectWith(reply, {
      path,
      tone: 'warn',
      text: `${NOT_DONE} Send it again if you still want it.`,
    });
  });
}

export const signOutRoutes: Routes = (app, paddlock) => {
  app.post('/sign-out', async (_request, reply) => {
    await endSession(reply, paddlock);
    return reply.redirect(pathTo('/sign-in'), 303);
  });
};

function SignIn({
  next,
  name,
  refused,
  wasInterrupted,
}: {
  next: string;
  name?: string;
  refused?: boolean;
  wasInterrupted?: boolean;
}): VNode {
  const interrupted = useVisit().outcome !== null || wasInterrupted ? 'yes' : '';
  return (
    <LonePage title="Sign in">
      {refused && <Banner tone="bad">That is not this service's token.</Banner>}
      <Form to="/sign-in" values={{ back: next, interrupted }}>
        <Field
          label="API token"
          hint="The value of PADDLOCK_API_TOKEN."
          name="token"
          type="password"
          autocomplete="current-password"
          autofocus
          required
        />
        <Field
          label="Your name (optional)"
          hint="Timelines show it beside what you do."
          name="name"
          value={name}
          maxLength={LONGEST_NAME}
          autocomplete="username"
        />
        <Submit look="primary">Sign in</Submit>
      </Form>
    </LonePage>
  );
}
