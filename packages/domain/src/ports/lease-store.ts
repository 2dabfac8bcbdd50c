export interface LeaseGrant {
  /** Higher for each new owner of the resource, even after a release. */
  readonly fence: number;
  readonly expiresAtMs: number;
}

/** Expiry goes by the store's clock. Resources and owners are ASCII, of at most 64 characters. */
export interface LeaseStore {
  /** Null while any owner's lease is unexpired. Of simultaneous callers exactly one wins. */
  acquire(resource: string, owner: string, ttlMs: number): Promise<LeaseGrant | null>;
  /** Null unless this owner's lease is still unexpired. Keeps the fence. */
  refresh(resource: string, owner: string, ttlMs: number): Promise<LeaseGrant | null>;
  /** False unless this owner's lease was still unexpired. */
  release(resource: string, owner: string): Promise<boolean>;
}
