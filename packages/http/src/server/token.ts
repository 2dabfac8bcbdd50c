import { createHash, timingSafeEqual } from 'node:crypto';
import { PaddlockError } from '@paddlock/domain';
import type { onRequestHookHandler } from 'fastify';
import { Problem } from '../problem.ts';
import { refuse } from './errors.ts';

const MISSING = new Problem('unauthorized', 'Send the API token as "Authorization: Bearer TOKEN"');
const WRONG = new Problem('unauthorized', 'The API token is wrong');

/** Equal lengths, so that comparing them tells nothing of the token's. */
const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

export function tokenMatcher(apiToken: string): (given: string) => boolean {
  if (!/^[ -~]+$/.test(apiToken)) {
    throw new PaddlockError('invalid', 'apiToken: expected a long random text of printable ASCII');
  }
  const expected = digestOf(apiToken);
  return (given) => timingSafeEqual(digestOf(given), expected);
}

/** A hook that refuses a request without the token, before its body is read. */
export function tokenGuard(apiToken: string): onRequestHookHandler {
  const isToken = tokenMatcher(apiToken);
  return (request, reply, done) => {
    const given = /^Bearer +(.*)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (given === undefined) refuse(reply, MISSING);
    else if (isToken(given)) done();
    else refuse(reply, WRONG);
  };
}
