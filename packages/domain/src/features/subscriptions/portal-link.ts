import { z } from 'zod';
import { emailKeyOf } from '../../model/customer.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { messageOf, PaddlockError } from '../../values/errors.ts';
import type { Needs } from '../shared/needs.ts';
import { signedInInput } from './read-subscription.ts';

export const portalLinkInput = signedInInput.extend({
  email: z.string().trim().nullish().describe("The signed-in user's email, which you have verified"),
});

export const portalLinkSchema = z.object({
  url: z.string(),
  signedIn: z.boolean().describe('If not, the portal asks for a sign-in by email'),
});

export type PortalLink = z.output<typeof portalLinkSchema>;

/**
 * Paddle's checkout reuses the customer of whatever email is typed, and a portal session opens all of
 * that customer's invoices and cards. So only an email that the host vouches for may sign anyone in.
 */
export async function createPortalLink(
  { providers, logger }: Needs<'providers' | 'logger'>,
  { id, provider, fields }: SubscriptionRecord,
  { email }: z.output<typeof portalLinkInput>,
): Promise<PortalLink> {
  const gateway = providers.gateway(provider);
  const customerId = fields.customerId?.value;
  if (!customerId) throw new PaddlockError('conflict', `Paddle has not said whose subscription ${id} is`);

  async function isTheCustomers(vouched: string): Promise<boolean> {
    try {
      // Asked each time: a stored email may have passed to someone else.
      const customer = await gateway.findCustomer?.(customerId as string);
      return customer ? emailKeyOf(customer.email) === emailKeyOf(vouched) : false;
    } catch (error) {
      logger.warn(
        { subscriptionId: id, cause: messageOf(error) },
        "Could not read the customer's email, so the portal will ask for a sign-in. The API key needs customer.read",
      );
      return false;
    }
  }

  const signedIn = email ? await isTheCustomers(email) : false;
  return { url: await gateway.createPortalLink(customerId, id, signedIn), signedIn };
}
