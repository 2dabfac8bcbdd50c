import { cache } from 'react';
import { requireUser } from '@/lib/user';
import { paddlock } from './paddlock';

/** One read of your own database for each request, and never a call to Paddle. */
export const currentAccess = cache(async () => paddlock.access((await requireUser()).id));

/** Ids come from the browser. With this in a call, another account's id is `not_found`. */
export const signedIn = async () => ({ account: (await requireUser()).id });
