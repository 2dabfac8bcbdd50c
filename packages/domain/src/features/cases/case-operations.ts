import { z } from 'zod';
import { recordAction } from '../../model/action.ts';
import { CASE_KINDS, CASE_STATUSES, type Case } from '../../model/case.ts';
import { orderKey } from '../../model/keys.ts';
import type { CaseView } from '../../model/shapes/case.ts';
import { viewCase } from '../../rules/cases/case-view.ts';
import { changeCase } from '../../rules/cases/review-cases.ts';
import { changeEntry } from '../../rules/refunds/ledger.ts';
import { unconfirmedEntries } from '../../rules/refunds/matching.ts';
import { notFound, PaddlockError } from '../../values/errors.ts';
import { actionInput, idInput, pageInput, parseInput } from '../../values/input.ts';
import { filteredPage, type Page } from '../../values/page.ts';
import type { Needs } from '../shared/needs.ts';

export const caseQueryInput = pageInput.extend({
  orderId: idInput.optional(),
  status: z.enum(CASE_STATUSES).optional(),
  kind: z.enum(CASE_KINDS).optional(),
});

export const resolutionInput = actionInput.extend({
  notRefunded: z
    .boolean()
    .default(false)
    .describe('For `refund-unknown`: you have checked that Paddle made no refund, so its amount is freed'),
});

export interface CaseOperations {
  listCases(query?: z.input<typeof caseQueryInput>): Promise<Page<CaseView>>;
  /** Takes the case off the list. It releases no hold and moves no money. */
  resolveCase(id: string, resolution?: z.input<typeof resolutionInput>): Promise<CaseView>;
}

const NOT_REFUNDED = { code: 'not_refunded', detail: 'A person found that Paddle had made no such refund' };

export function caseOperations({ database, engine }: Needs<'database' | 'engine'>): CaseOperations {
  return {
    async listCases(query = {}) {
      const { orderId, status, kind, ...asked } = parseInput(caseQueryInput, query);
      const index = status && kind ? { statusAndKind: `${status} ${kind}` } : { status };
      const { data, next } = await database.use(({ cases }) =>
        filteredPage(
          (page) => cases.list({ ...page, ...index, orderId }),
          (found) => kind === undefined || found.kind === kind,
          asked,
        ),
      );
      return { data: data.map(viewCase), next };
    },

    async resolveCase(given, input = {}) {
      const id = parseInput(idInput, given, 'id');
      const resolution = parseInput(resolutionInput, input);
      const [listed] = await database.use(({ cases }) => cases.get([id]));
      if (listed === undefined) throw notFound('case', id);
      if (resolution.notRefunded && listed.kind !== 'refund-unknown') {
        throw new PaddlockError(
          'invalid',
          `notRefunded: only for a refund-unknown case, and this one is ${listed.kind}`,
        );
      }
      return engine.change({
        keys: [orderKey(listed.orderId)],
        decide(books) {
          const order = books.orders.get(listed.orderId);
          let known = order.cases.find((candidate) => candidate.id === id) as Case;
          if (known.status === 'open') {
            known = changeCase(books, order, known, {
              status: 'resolved',
              resolvedAt: books.now,
              resolvedBy: resolution.actor,
            });
            recordAction(order, books.now, `resolved ${known.kind}`, resolution);
          }
          if (
            resolution.notRefunded &&
            unconfirmedEntries(order).some((entry) => entry.id === listed.reference)
          ) {
            changeEntry(order, listed.reference, { state: 'failed', failure: NOT_REFUNDED });
            recordAction(order, books.now, `freed refund ${listed.reference}`, resolution);
          }
          return known;
        },
        answer: viewCase,
      });
    },
  };
}
