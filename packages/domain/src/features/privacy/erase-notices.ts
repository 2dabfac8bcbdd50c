import { isDeepStrictEqual } from 'node:util';
import type { Delivery } from '../../model/notice-record.ts';
import { ERASED } from '../../model/pseudonym.ts';
import { noticeIdsOf, type Subject } from '../../model/subject.ts';
import { contains, type Erasing } from '../../rules/privacy/rename.ts';
import { scrubbedNoticeData } from '../../rules/privacy/scrub.ts';
import { PaddlockError } from '../../values/errors.ts';
import { revised } from '../notices/reservations.ts';
import type { Database } from '../shared/database.ts';

/** As much of an order or subscription as finds its notices. */
export type Told = Pick<Subject, 'id' | 'noticeKeys'>;

const NOTICES_PER_COMMIT = 200;
const MOST_TRIES = 20;

/** On the account's `own` subjects all free text goes; on others, only the name. Returns how many notices changed. */
export async function eraseNotices(
  database: Database,
  subjects: readonly Told[],
  own: boolean,
  { account, pseudonym }: Erasing,
): Promise<number> {
  const rewrite = (data: object): object =>
    own
      ? scrubbedNoticeData(data, pseudonym, (attemptId) => contains(attemptId, account))
      : JSON.parse(JSON.stringify(data), (key, value) =>
          (key === 'account' || key === 'previousAccount') && value === account ? pseudonym : value,
        );
  const allIds = subjects.flatMap(noticeIdsOf);
  let count = 0;
  while (allIds.length > 0) {
    const ids = allIds.splice(-NOTICES_PER_COMMIT);
    const rewrittenNotices = (await database.use(({ outbox }) => outbox.get(ids))).flatMap((notice) => {
      const data = rewrite(notice.data);
      return isDeepStrictEqual(data, notice.data) ? [] : [{ ...notice, data }];
    });
    if (rewrittenNotices.length > 0) await database.tryCommit({ rewrittenNotices });
    count += rewrittenNotices.length;
    // A handler that is running still has the old notice, and its error could quote the name. Raising the
    // delivery's version makes the write of that error fail.
    await eraseErrors(database, ids, ({ error, status, attempts }) =>
      own ? (error ?? ERASED) !== ERASED || (status === 'pending' && attempts > 0) : contains(error, account),
    );
  }
  return count;
}

/** A handler can fail over one account's notice with an error that names another. */
export async function eraseStrayErrors(
  database: Database,
  mentions: (text: string) => boolean,
): Promise<void> {
  const isStray = ({ error }: Delivery): boolean => error !== null && mentions(error);
  for (const status of ['pending', 'dead'] as const) {
    const deliveries = database.everyRow(({ outbox }, page) => outbox.listDeliveries({ ...page, status }));
    for await (const delivery of deliveries) {
      if (isStray(delivery)) await eraseErrors(database, [delivery.noticeId], isStray);
    }
  }
}

async function eraseErrors(
  database: Database,
  ids: readonly string[],
  picks: (delivery: Delivery) => boolean,
): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const deliveries = (await database.use(({ outbox }) => outbox.deliveries(ids)))
      .filter(picks)
      .map((delivery) => revised(delivery, { error: delivery.error && ERASED }));
    if (deliveries.length === 0 || (await database.tryCommit({ deliveries }))) return;
  }
  throw new PaddlockError(
    'lock_timeout',
    "The account's notices are being delivered. Erase it again to finish",
  );
}
