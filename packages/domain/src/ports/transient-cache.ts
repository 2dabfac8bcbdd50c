/** Only spares work. It may forget or throw at any moment, and no result changes. */
export interface TransientCache {
  get(key: string): string | undefined | Promise<string | undefined>;
  /** A value must not be returned once `ttlMs` has passed. */
  set(key: string, value: string, ttlMs: number): void | Promise<void>;
}
