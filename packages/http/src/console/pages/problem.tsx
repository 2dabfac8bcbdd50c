import { PaddlockError } from '@paddlock/domain';
import type { FastifyError, FastifyInstance } from 'fastify';
import { Problem, problemOf } from '../../problem.ts';
import { noteForLog } from '../../server/request-log.ts';
import { field } from '../fields.ts';
import { LonePage } from '../parts/layout.tsx';
import { returnPath } from '../paths.ts';
import type { Show } from '../visit.tsx';

const EXPLANATIONS = new Map<number, readonly [string, string]>([
  [403, ['This form has expired', 'Nothing was changed. Go back and try again. The console needs cookies.']],
  [429, ['Too many tries', 'Wait a minute, then sign in again.']],
]);

export function plainWords(problem: Problem): string {
  // The library words these for programmers. The console checks what people type, so the link is at fault.
  if (problem.code === 'invalid')
    return 'This link or form is incomplete, or was changed. Go back and start again.';
  return JSON.parse(problem.answer('').body).detail;
}

export function showProblems(app: FastifyInstance, show: Show): void {
  app.get('/*', () => {
    throw new PaddlockError('not_found', 'The console has no such page');
  });

  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { statusCode: status = 500, message } = error;
    const problem = status < 500 ? new Problem('invalid', message, { status }) : problemOf(error);
    noteForLog(request, { problem });
    const [title, detail] = EXPLANATIONS.get(status) ?? [
      problem.status === 404 ? 'Not found' : 'That did not work',
      plainWords(problem),
    ];
    return show(
      reply.code(problem.status),
      <LonePage title={title}>
        <p role="alert">{detail}</p>
        {problem.status >= 500 && <small>Request {request.id}</small>}
        <a class="button" href={returnPath(field(request.body, 'back'))}>
          Back to the console
        </a>
      </LonePage>,
    );
  });
}
