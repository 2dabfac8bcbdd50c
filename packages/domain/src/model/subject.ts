import { noticeId } from '../values/ids.ts';

/** What notices are about: an order or a subscription. */
export interface Subject {
  readonly id: string;
  /** That of its last notice. */
  sequence: number;
  /**
   * The ends of its notices' ids, oldest first. Keeping them here spares the stores an index of
   * subjects: order ids are hashes, and each index of them slows a database that has outgrown its memory.
   */
  noticeKeys: readonly string[];
  /**
   * Set when a restore may have made it repeat a notice of a state that has since passed. The host may drop
   * the next once-only notice as a repeat, so the present state must then be told again.
   */
  retold: boolean;
}

export function noticeIdsOf({ id, noticeKeys }: Pick<Subject, 'id' | 'noticeKeys'>): string[] {
  return noticeKeys.map((key) => noticeId(id, key));
}
