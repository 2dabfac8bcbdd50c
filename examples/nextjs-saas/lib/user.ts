// A stand-in for your sign-in. It verifies no email, and knows a user only by their cookie.
import { hash, randomUUID } from 'node:crypto';
import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { cache } from 'react';
import { database } from './database';

const COOKIE = 'session';
const SESSION_SECONDS = 365 * 24 * 3600;

export interface User {
  /** Never changes, so it is the user's account in Paddlock. */
  readonly id: string;
  readonly email: string;
}

export const findUser = cache(async (): Promise<User | undefined> => {
  const token = (await cookies()).get(COOKIE)?.value;
  if (!token) return undefined;
  const users = (await database()).selectFrom('users').select(['id', 'email']);
  return users.where('sessionHash', '=', hash('sha256', token)).executeTakeFirst();
});

export async function requireUser(): Promise<User> {
  return (await findUser()) ?? redirect('/sign-up');
}

export async function createUser(email: string): Promise<void> {
  const token = randomUUID();
  const user = { id: randomUUID(), email, sessionHash: hash('sha256', token) };
  await (await database()).insertInto('users').values(user).execute();
  (await cookies()).set(COOKIE, token, { httpOnly: true, sameSite: 'lax', maxAge: SESSION_SECONDS });
}
