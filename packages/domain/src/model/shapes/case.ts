import { z } from 'zod';
import { instantOutput } from '../../values/output.ts';
import { CASE_KINDS, CASE_STATUSES } from '../case.ts';

export const caseSchema = z.object({
  id: z.string(),
  kind: z.enum(CASE_KINDS),
  status: z.enum(CASE_STATUSES),
  orderId: z.string().nullable().describe('Null for money or a review that no order has'),
  reference: z.string().describe('The transaction, adjustment, refund or review that it is about'),
  detail: z.string(),
  openedAt: instantOutput,
  resolvedAt: instantOutput.nullable(),
  resolvedBy: z.string().nullable().describe('Null when it closed by itself'),
});

export type CaseView = z.output<typeof caseSchema>;
