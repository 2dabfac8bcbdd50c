import { webhookHandler } from 'paddlock';
import { paddlock } from './paddlock.ts';

export const POST = webhookHandler(paddlock);
