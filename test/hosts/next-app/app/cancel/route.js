import { ProviderRefusal } from 'paddlock';
import { paddlock } from '../../lib/paddlock.js';

export async function POST(request) {
  const outcome = await paddlock.cancelSubscription(await request.text()).catch((error) => error);
  return Response.json({ isRefusal: outcome instanceof ProviderRefusal });
}
