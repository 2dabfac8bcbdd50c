import { z } from 'zod';
import { instantOutput } from '../../values/output.ts';
import { ENTITLEMENT_REASONS } from '../grant.ts';

export const entitlementSchema = z.object({
  productId: z.string(),
  quantity: z.int().describe('The sum of what is active; 0 when nothing is'),
  active: z.boolean(),
  until: instantOutput.nullable().describe('When access ends or ended. Null while active means for good'),
  reason: z.enum(ENTITLEMENT_REASONS),
});

export type Entitlement = z.output<typeof entitlementSchema>;
