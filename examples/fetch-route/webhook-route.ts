import { webhookHandler } from '@paddlock/http';
import { paddlock } from './paddlock.ts';

export const POST = webhookHandler(paddlock);
