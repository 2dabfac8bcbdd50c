import type { Case } from '../model/case.ts';
import type { Page, PageQuery } from '../values/page.ts';

export interface CaseQuery extends PageQuery {
  readonly orderId?: string | undefined;
  /** The status, a space and the kind. */
  readonly statusAndKind?: string | undefined;
  readonly status?: Case['status'] | undefined;
}

export interface CaseRepository {
  get(ids: readonly string[]): Promise<Case[]>;
  list(query: CaseQuery): Promise<Page<Case>>;
}
