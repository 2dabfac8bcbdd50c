import type { Gap } from '../../model/shapes/billing.ts';
import { messageOf, PaddlockError } from '../../values/errors.ts';
import { DAY_MS, instantAt, SECOND_MS } from '../../values/time.ts';
import { recall, remember } from '../shared/cache-calls.ts';
import type { Needs } from '../shared/needs.ts';

/** How long a page waits for Paddle. The call goes on, and its answer serves the next visit. */
const PATIENCE_MS = 3 * SECOND_MS;
/** An answer that is no longer fresh still stands in while Paddle is down. */
const KEPT_MS = DAY_MS;

interface Known<Value> {
  readonly value: Value;
  readonly atMs: number;
}

export interface Answer<Value> {
  /** Undefined when nothing is known. */
  readonly value: Value | undefined;
  readonly trouble: Pick<Gap, 'code' | 'cause' | 'knownAt'> | null;
}

/** Paddle's slow-changing answers, through the cache. Callers who ask the same at once share a call. */
export class Answers {
  readonly #needs: Needs<'cache' | 'clock' | 'settings'>;
  readonly #asking = new Map<string, Promise<unknown>>();

  constructor(needs: Needs<'cache' | 'clock' | 'settings'>) {
    this.#needs = needs;
  }

  /** Never rejects. */
  async get<Value>(key: string, freshMs: number, ask: () => Promise<Value>): Promise<Answer<Value>> {
    const known = await this.known<Value>(key);
    if (known && this.#needs.clock.now() - known.atMs < freshMs) return { value: known.value, trouble: null };
    try {
      return { value: await this.#inTime(this.#shared(key, ask)), trouble: null };
    } catch (error) {
      const code = error instanceof PaddlockError ? error.code : 'provider_unavailable';
      const knownAt = known ? instantAt(known.atMs) : null;
      return { value: known?.value, trouble: { code, cause: messageOf(error), knownAt } };
    }
  }

  async known<Value>(key: string): Promise<Known<Value> | undefined> {
    try {
      const known = JSON.parse((await recall(this.#needs, this.#cacheKey(key))) ?? '');
      return this.#needs.clock.now() - known.atMs < KEPT_MS ? known : undefined;
    } catch {
      return undefined;
    }
  }

  keep(key: string, value: unknown): void {
    const known = { value, atMs: this.#needs.clock.now() };
    remember(this.#needs, this.#cacheKey(key), JSON.stringify(known), KEPT_MS);
  }

  /** Several stores may share one cache. */
  #cacheKey(key: string): string {
    const { storeName, environment } = this.#needs.settings;
    return `${environment}/${storeName}/${key}`;
  }

  #shared<Value>(key: string, ask: () => Promise<Value>): Promise<Value> {
    const asking = this.#asking.get(key) as Promise<Value> | undefined;
    if (asking) return asking;
    const started = ask()
      .then((value) => {
        this.keep(key, value);
        return value;
      })
      .finally(() => this.#asking.delete(key));
    this.#asking.set(key, started);
    return started;
  }

  #inTime<Value>(answer: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const late = (): void => reject(new Error(`Paddle did not answer within ${PATIENCE_MS} ms`));
      answer.then(resolve, reject).finally(this.#needs.clock.after(PATIENCE_MS, late));
    });
  }
}
