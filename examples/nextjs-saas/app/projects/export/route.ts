import { currentAccess } from '@/billing/account';
import { namesIn } from '@/lib/lists';
import { requireUser } from '@/lib/user';

export async function GET(): Promise<Response> {
  const { features } = await currentAccess();
  if (!features.includes('export')) return new Response('Export needs the Pro plan', { status: 403 });
  const projects = await namesIn('projects', (await requireUser()).id);
  const headers = { 'content-disposition': 'attachment; filename="projects.json"' };
  return Response.json({ projects }, { headers });
}
