import { z } from 'zod';
import type { ItemNames } from '../fact.ts';

export const itemNames = {
  name: z
    .string()
    .nullable()
    .describe("The product's name, else the price's. Null until Paddle has told one"),
  priceName: z.string().nullable(),
};

export function viewNames({
  productName,
  priceName,
}: ItemNames = {}): Record<keyof typeof itemNames, string | null> {
  return { name: productName ?? priceName ?? null, priceName: priceName ?? null };
}
