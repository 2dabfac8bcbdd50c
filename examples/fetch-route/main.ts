import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { GET } from './cron-route.ts';
import { POST } from './webhook-route.ts';

const app = new Hono()
  .post('/webhooks/paddle/billing', (context) => POST(context.req.raw))
  .get('/cron', (context) => GET(context.req.raw));

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) });
