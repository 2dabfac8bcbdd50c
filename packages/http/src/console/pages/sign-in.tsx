import { MINUTE_MS } from '@paddlock/domain/ports';
import type { FastifyInstance } from 'fastify';
import type { VNode } from 'preact';
import { Problem } from '../../problem.ts';
import { noteForLog } from '../../server/request-log.ts';
import { field } from '../fields.ts';
import { Banner } from '../parts/blocks.tsx';
import { Field, Form, Submit } from '../parts/forms.tsx';
import { LonePage } from '../parts/layout.tsx';
import { pathTo, returnPath } from '../paths.ts';
import { endSession, startSession } from '../session.ts';
import type { Routes, Show } from '../visit.tsx';

const ATTEMPTS_PER_MINUTE = 10;
const LONGEST_NAME = 60;

export function signInRoutes(app: FastifyInstance, isToken: (given: string) => boolean, show: Show): void {
  app.get('/sign-in', ({ query }, reply) => show(reply, <SignIn next={field(query, 'next')} />));

  const rateLimit = { max: ATTEMPTS_PER_MINUTE, timeWindow: MINUTE_MS };
  app.post('/sign-in', { config: { rateLimit } }, ({ body }, reply) => {
    const name = field(body, 'name')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_NAME)
      .toWellFormed();
    const next = field(body, 'back');
    if (!isToken(field(body, 'token').trim())) {
      noteForLog(reply.request, { problem: new Problem('unauthorized', 'The API token is wrong') });
      return show(reply.code(401), <SignIn next={next} name={name} refused />);
    }
    startSession(reply, name || 'console');
    return reply.redirect(returnPath(next), 303);
  });
}

export const signOutRoutes: Routes = (app) => {
  app.post('/sign-out', (_request, reply) => {
    endSession(reply);
    return reply.redirect(pathTo('/sign-in'), 303);
  });
};

function SignIn({ next, name, refused }: { next: string; name?: string; refused?: boolean }): VNode {
  return (
    <LonePage title="Sign in">
      {refused && <Banner tone="bad">That is not this service's token.</Banner>}
      <Form to="/sign-in" values={{ back: next }}>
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
