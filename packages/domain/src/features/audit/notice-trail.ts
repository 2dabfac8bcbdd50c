import type { NoticeRecord } from '../../model/notice-record.ts';
import type { Repositories } from '../../ports/store.ts';
import { noticeIds } from '../../values/ids.ts';
import type { Subject } from '../notices/subject-notices.ts';
import type { Fault } from './finding.ts';
import { summarize } from './sweep.ts';

export interface NoticeStub extends Pick<NoticeRecord, 'id' | 'type'> {
  readonly orderId: string | undefined;
}

/** No real subject comes near this, and a damaged counter must not exhaust memory. */
const LONGEST_TRAIL = 100_000;

/** A subject's notices that exist, and the faults in their numbering. */
export type TrailOf = (subject: Subject) => { notices: NoticeStub[]; faults: Fault[] };

export async function readTrails({ outbox }: Repositories, subjects: readonly Subject[]): Promise<TrailOf> {
  const idsOf = ({ id, sequence }: Subject): string[] => noticeIds(id, 1, Math.min(sequence, LONGEST_TRAIL));
  const stubs = await summarize(
    subjects.flatMap(idsOf),
    (ids) => outbox.get(ids),
    ({ id, type, data }) => ({ id, type, orderId: (data as { order?: { id: string } }).order?.id }),
  );
  return (subject) => {
    const ids = idsOf(subject);
    const gap = ids.findIndex((id) => !stubs.has(id));
    return {
      notices: ids.flatMap((id) => stubs.get(id) ?? []),
      faults: gap < 0 ? [] : [['notices', `Notice ${gap + 1} of ${subject.sequence} is missing`]],
    };
  };
}
