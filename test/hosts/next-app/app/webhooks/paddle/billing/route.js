import { after } from 'next/server';
import { webhookHandler } from 'paddlock';
import { paddlock } from '../../../../lib/paddlock.js';

export const POST = webhookHandler(paddlock, { provider: 'billing', after });
