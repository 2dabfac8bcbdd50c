import { hkdfSync, randomUUID } from 'node:crypto';
import type { CookieSerializeOptions } from '@fastify/cookie';
import { HOUR_MS, SECOND_MS } from '@paddlock/domain/ports';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { field } from './fields.ts';
import { ROOT } from './paths.ts';

const SESSION_COOKIE = 'paddlock_session';
const SESSION_MS = 8 * HOUR_MS;

/** Every node with the same token accepts the same sessions, and a new token ends them all. */
export function signingKey(apiToken: string): Buffer {
  return Buffer.from(hkdfSync('sha256', apiToken, '', 'paddlock console session', 32));
}

export function cookieOptions({ protocol, headers }: FastifyRequest): CookieSerializeOptions {
  // These headers need no trust: a false one only keeps its own sender's cookie off plain HTTP.
  const secure = [protocol, headers['x-forwarded-proto'], headers.origin].some((hint) =>
    /^https/i.test(String(hint)),
  );
  // Lax, so that a link in a support ticket opens signed in. No GET changes anything.
  return { path: ROOT, httpOnly: true, sameSite: 'lax', secure };
}

export function startSession(reply: FastifyReply, actor: string): void {
  const session = JSON.stringify({ id: randomUUID(), actor, endsAtMs: Date.now() + SESSION_MS });
  reply.setCookie(SESSION_COOKIE, Buffer.from(session).toString('base64url'), {
    ...cookieOptions(reply.request),
    signed: true,
    maxAge: SESSION_MS / SECOND_MS,
  });
}

export function endSession(reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, cookieOptions(reply.request));
}

/** Who is signed in, or null. */
export function actorOf(request: FastifyRequest): string | null {
  const { valid, value } = request.unsignCookie(field(request.cookies, SESSION_COOKIE));
  if (!valid) return null;
  const { actor, endsAtMs } = JSON.parse(Buffer.from(value, 'base64url').toString());
  return Date.now() < endsAtMs ? actor : null;
}

/** What a form's token is tied to. */
export function visitorOf(request: FastifyRequest): string {
  return field(request.cookies, SESSION_COOKIE) || 'stranger';
}

/** Who sent this form and why, for the timeline. */
export function acting(request: FastifyRequest): { actor: string; note: string } {
  return { actor: actorOf(request) as string, note: field(request.body, 'note') };
}
