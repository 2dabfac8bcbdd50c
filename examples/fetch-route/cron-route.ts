import { hash, timingSafeEqual } from 'node:crypto';
import { paddlock } from './paddlock.ts';

const { CRON_SECRET } = process.env;
const digest = (text: string) => hash('sha256', text, 'buffer');

export async function GET(request: Request): Promise<Response> {
  const given = request.headers.get('authorization') ?? '';
  if (!CRON_SECRET || !timingSafeEqual(digest(given), digest(`Bearer ${CRON_SECRET}`))) {
    return new Response('Send CRON_SECRET as a bearer token', { status: 401 });
  }
  return Response.json(await paddlock.runDue({ budgetMs: 20_000 }));
}
