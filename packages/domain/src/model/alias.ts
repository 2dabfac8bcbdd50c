/** Leads from a rare search term to what it names. Common terms have an index on the record itself. */
export interface AliasRecord {
  /** The id of a declined transaction, or the receipt number of an order's second payment. */
  readonly id: string;
  readonly version: number;
  /** The ids of the orders, subscriptions and events that it leads to. */
  targetIds: readonly string[];
}

export function blankAlias(id: string): AliasRecord {
  return { id, version: 0, targetIds: [] };
}
