/** Begins the key of each setting that holds a place in a list. A copy leaves them behind: its rows have other places. */
export const CURSOR_PREFIX = 'pruning:after';

/** A few durable values. Keys are at most 200 characters and values at most 16,000. */
export interface SettingStore {
  /** Every setting whose key starts with exactly this text. */
  list(prefix: string): Promise<Map<string, string>>;
  put(key: string, value: string): Promise<void>;
  /** Stores the value only if the key has none, and returns whichever it has then. */
  putIfAbsent(key: string, value: string): Promise<string>;
  remove(key: string): Promise<void>;
}
