import { after } from 'next/server';
import { webhookHandler } from 'paddlock';
import { paddlock } from '@/billing/paddlock';

export const POST = webhookHandler(paddlock, { after });
