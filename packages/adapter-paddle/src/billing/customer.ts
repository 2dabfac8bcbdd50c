import type { Fact } from '@paddlock/domain/ports';
import { z } from 'zod';
import { id, readerOf } from '../values.ts';
import { instant } from './values.ts';

const readCustomer = readerOf('customer', z.object({ id, updated_at: instant }));

export function customerFacts(entity: unknown): Fact[] {
  readCustomer(entity);
  return [];
}
