import { hkdfSync, randomUUID } from 'node:crypto';
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { Paddlock } from '@paddlock/domain';
import { HOUR_MS, SECOND_MS } from '@paddlock/domain/ports';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { field } from './fields.ts';
import { ROOT } from './paths.ts';

const SESSION_COOKIE = 'paddlock_session';
const SESSION_MS = 8 * HOUR_MS;

interface Session {
  readonly id: string;
  readonly actor: string;
  readonly endsAtMs: number;
}

const sessions = new WeakMap<FastifyRequest, Session>();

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

export async function endSession(reply: FastifyReply, { endedSessions }: Paddlock): Promise<void> {
  const session = sessions.get(reply.request);
  if (session) await endedSessions.add(session.id, SESSION_MS);
  reply.clearCookie(SESSION_COOKIE, cookieOptions(reply.request));
}

/** Whether the request is signed in. From then on `actorOf` says as whom. */
export async function admit(request: FastifyRequest, { endedSessions }: Paddlock): Promise<boolean> {
  const { valid, value } = request.unsignCookie(field(request.cookies, SESSION_COOKIE));
  if (!valid) return false;
  const session: Session = JSON.parse(Buffer.from(value, 'base64url').toString());
  if (!(Date.now() < session.endsAtMs) || (await endedSessions.has(session.id))) return false;
  sessions.set(request, session);
  return true;
}

export function actorOf(request: FastifyRequest): string | null {
  return sessions.get(request)?.actor ?? null;
}

/** What a form's token is tied to. */
export function visitorOf(request: FastifyRequest): string {
  return field(request.cookies, SESSION_COOKIE) || 'stranger';
}
