import type { NoticeRecord } from '../../model/notice-record.ts';
import { noticeIdsOf, type Subject } from '../../model/subject.ts';
import type { Repositories } from '../../ports/store.ts';
import { differing, type Fault } from './finding.ts';
import { summarize } from './sweep.ts';

export interface NoticeStub extends Pick<NoticeRecord, 'id' | 'type' | 'sequence'> {
  readonly orderId: string | undefined;
}

/** A subject's notices that exist, and the faults in their numbering. */
export type TrailOf = (subject: Subject) => { notices: NoticeStub[]; faults: Fault[] };

export async function readTrails({ outbox }: Repositories, subjects: readonly Subject[]): Promise<TrailOf> {
  const stubs = await summarize(
    subjects.flatMap(noticeIdsOf),
    (ids) => outbox.get(ids),
    ({ id, type, sequence, data }) => ({
      id,
      type,
      sequence,
      orderId: (data as { order?: { id: string } }).order?.id,
    }),
  );
  return (subject) => {
    const ids = noticeIdsOf(subject);
    const notices = ids.flatMap((id) => stubs.get(id) ?? []);
    const gap = ids.findIndex((id) => !stubs.has(id));
    if (gap >= 0) return { notices, faults: [['notices', `Notice ${gap + 1} of ${ids.length} is missing`]] };
    return { notices, faults: [...sequenceFaults(subject, notices)] };
  };
}

function* sequenceFaults(subject: Subject, notices: readonly NoticeStub[]): Iterable<Fault> {
  let last = 0;
  for (const { id, sequence } of notices) {
    if (sequence <= last) yield ['notices', `The sequence of ${id} does not rise`];
    last = sequence;
  }
  yield* differing('notices', 'Its sequence', subject.sequence, last);
}
