import type { FastifyReply } from 'fastify';
import { field } from './fields.ts';
import type { Tone } from './parts/values.tsx';
import { cookieOptions } from './session.ts';

const COOKIE = 'paddlock_outcome';
const LIFE_SECONDS = 60;
/** A browser drops a cookie of more than 4 KB. */
const LONGEST_TEXT = 600;

/** What a form did, and the page that says so. */
export interface Outcome {
  readonly path: string;
  readonly tone: Tone;
  readonly text: string;
}

export const done = (path: string, text: string): Outcome => ({ path, tone: 'good', text });

const pageOf = (url: string): string => (url.split('?')[0] as string).replace(/\/$/, '');

/** The words travel in a signed cookie and are shown once, so no link or reload can make the console say them. */
export function redirectWith(reply: FastifyReply, { path, tone, text }: Outcome): FastifyReply {
  const told: Outcome = { path: pageOf(path), tone, text: text.slice(0, LONGEST_TEXT) };
  return reply
    .setCookie(COOKIE, Buffer.from(JSON.stringify(told)).toString('base64url'), {
      ...cookieOptions(reply.request),
      signed: true,
      maxAge: LIFE_SECONDS,
    })
    .redirect(path, 303);
}

export function takeOutcome(reply: FastifyReply): Outcome | null {
  const { request } = reply;
  const { valid, value } = request.unsignCookie(field(request.cookies, COOKIE));
  if (!valid) return null;
  const outcome: Outcome = JSON.parse(Buffer.from(value, 'base64url').toString());
  if (outcome.path !== pageOf(request.url)) return null;
  reply.clearCookie(COOKIE, cookieOptions(request));
  return outcome;
}
