// The checks of an order start from the rows that it lists. These go the other way, and find rows that no
// order lists.

import type { Case } from '../../model/case.ts';
import type { InboxEvent } from '../../model/event.ts';
import type { NoticeRecord } from '../../model/notice-record.ts';
import { noticeIdsOf, type Subject } from '../../model/subject.ts';
import type { Repositories } from '../../ports/store.ts';
import { type Examiner, summarize } from './sweep.ts';

export function caseExaminer({ cases, orders }: Repositories): Examiner<Case> {
  return {
    list: (query) => cases.list(query),
    get: (ids) => cases.get(ids),
    async prepare(rows) {
      const caseIds = await summarize(
        rows.map(({ orderId }) => orderId),
        (ids) => orders.get(ids),
        (order) => order.cases.map(({ id }) => id),
      );
      return function* ({ id, orderId }) {
        if (!caseIds.get(orderId)?.includes(id))
          yield ['cases', `${orderId} is missing, or does not list it`];
      };
    },
  };
}

export function noticeExaminer({ outbox, orders, subscriptions }: Repositories): Examiner<NoticeRecord> {
  return {
    list: (query) => outbox.list(query),
    get: (ids) => outbox.get(ids),
    async prepare(notices) {
      const listed = await summarize<Subject, Set<string>>(
        notices.map(({ subject }) => subject),
        async (ids) => [...(await orders.get(ids)), ...(await subscriptions.get(ids))],
        (subject) => new Set(noticeIdsOf(subject)),
      );
      return function* ({ id, subject }) {
        const ids = listed.get(subject);
        if (ids === undefined) yield ['notices', `Its subject ${subject} is missing`];
        else if (!ids.has(id)) yield ['notices', `${subject} does not count it`];
      };
    },
  };
}

export function eventExaminer({ inbox, orders }: Repositories): Examiner<InboxEvent> {
  return {
    list: (query) => inbox.list(query),
    get: (ids) => inbox.get(ids),
    async prepare(events) {
      const homes = await summarize(
        events.map(({ transactionId }) => transactionId),
        (ids) => orders.links(ids),
        ({ orderId }) => orderId,
      );
      const payments = await summarize(
        [...events.map(({ orderId }) => orderId), ...homes.values()],
        (ids) => orders.get(ids),
        (order) => order.payments,
      );
      return function* ({ id, status, orderId, transactionId }) {
        if (orderId !== null && !payments.has(orderId)) yield ['inbox', `Its order ${orderId} is missing`];
        const home = homes.get(transactionId ?? '');
        const payment = payments.get(home ?? '')?.find((each) => each.transactionId === transactionId);
        if (home !== undefined && payment === undefined)
          yield ['transaction', `${transactionId} is linked to ${home}, which does not hold it`];
        // An event that failed at first names no transaction, so only its order's check covers it.
        if (status === 'waiting' && transactionId !== null && !payment?.parked?.eventIds.includes(id))
          yield ['waiting', 'It is listed as waiting, but nothing will wake it'];
      };
    },
  };
}
