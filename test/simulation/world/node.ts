import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import type { Fault } from '@paddlock/adapter-paddle/testing';
import {
  type Clock,
  createPaddlock,
  type LockHolder,
  type Paddlock,
  PaddlockError,
  type Provider,
  silentLogger,
  type TransientCache,
} from '@paddlock/domain';
import { MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { type Call, intercept, opensHolder } from '../intercept.ts';
import type { Database } from './database.ts';
import type { World } from './world.ts';

const PADDLE_FAULTS: Record<'Paddle time-out' | 'Paddle error' | 'lost Paddle reply', Fault[]> = {
  'Paddle time-out': [{ with: 'hang' }, { with: 'hang', afterEffect: true }],
  'Paddle error': [
    { with: 'server_error' },
    { with: 'html' },
    { with: 'disconnect' },
    { with: 'rate_limit', retryAfterSeconds: 2 },
  ],
  'lost Paddle reply': [{ with: 'lost_reply' }, { with: 'server_error', afterEffect: true }],
};

const never = () => new Promise<never>(() => {});
const unsigned = (provider: Provider): Provider => ({ ...provider, verify() {} });

/** One process: a real Paddlock whose clock, store, cache and network all go through the world. */
export class SimulatedNode {
  readonly paddlock: Paddlock;
  readonly clock: Clock;
  /** Sessions and lock holders that it has opened and not closed. */
  readonly holders = new Set<LockHolder>();
  alive = true;
  private pausedUntilMs = 0;
  private readonly callers = new Set<(error: unknown) => void>();
  private readonly world: World;
  private readonly database: Database;
  private readonly onCrash: () => void;

  constructor(world: World, database: Database, onCrash: () => void) {
    this.world = world;
    this.database = database;
    this.onCrash = onCrash;
    const skewMs = world.dice.whole(-SECOND_MS, SECOND_MS);
    const clock = { now: () => world.clock.now() + skewMs, after: this.after.bind(this) };
    this.clock = clock;
    const transport = { clock, fetch: this.fetch.bind(this) };
    const store = intercept(world.store, (call) => this.callStore(call));
    this.paddlock = createPaddlock({
      store,
      locks: world.dice.chance(0.2) ? store.locks : undefined,
      providers: [
        unsigned(paddleBilling({ ...world.paddle.billingOptions, ...transport })),
        unsigned(paddleClassic({ ...world.paddle.classicOptions, publicKey: undefined, ...transport })),
      ],
      reconcileEveryMs: world.reconcileEveryMs,
      cache: this.unreliableCache(),
      clock,
      logger: silentLogger,
    });
  }

  /** A request from outside. A crash breaks its connection. */
  serve<Result>(request: (paddlock: Paddlock) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (!this.alive) return reject(new PaddlockError('unavailable', 'The node is down'));
      this.callers.add(reject);
      this.after(0, () =>
        request(this.paddlock)
          .then(resolve, reject)
          .then(() => this.callers.delete(reject)),
      );
    });
  }

  sleep(delayMs: number): Promise<void> {
    return new Promise((resolve) => this.after(delayMs, resolve));
  }

  /** Like `kill -9`: no code of this node runs again, and the store frees its locks. */
  crash(): Promise<never> {
    if (this.alive) {
      this.alive = false;
      for (const holder of this.holders) void holder.close();
      for (const reject of this.callers) reject(new PaddlockError('unavailable', 'The node crashed'));
      this.onCrash();
    }
    return never();
  }

  private after(delayMs: number, callback: () => void): () => void {
    const { clock } = this.world;
    let cancel = clock.after(delayMs, () => {
      if (!this.alive) return;
      const pausedMs = this.pausedUntilMs - clock.now();
      if (pausedMs > 0) cancel = this.after(pausedMs, callback);
      else callback();
    });
    return () => cancel();
  }

  private async callStore(call: Call): Promise<unknown> {
    const { dice, faults, clock, trace } = this.world;
    const { name, target } = call;
    if (faults.strikes('pause')) this.pausedUntilMs = clock.now() + dice.scale(10, 2 * MINUTE_MS);
    await this.sleep(dice.fraction());
    if (faults.strikes('crash before a call')) return this.crash();
    // A close that fails has lost its connection, which frees the locks just the same.
    if (name !== 'close' && faults.strikes('storage error')) throw new Error('The connection was reset');
    trace.note(name);
    const result = await this.database.answer(call);
    if (opensHolder(name)) this.holders.add(result as LockHolder);
    if (name === 'close') this.holders.delete(target as LockHolder);
    if (faults.strikes('crash after a call')) return this.crash();
    if (name === 'commit') {
      await this.sleep(dice.fraction() * 5);
      if (faults.strikes('lost commit reply')) throw new Error('The connection was lost during the commit');
    }
    return result;
  }

  private async fetch(url: string, init: RequestInit): Promise<Response> {
    const { dice, faults, paddle, trace } = this.world;
    await this.sleep(dice.scale(1, 200));
    const struck = Object.keys(PADDLE_FAULTS).find((name) =>
      faults.strikes(name as keyof typeof PADDLE_FAULTS),
    );
    if (struck) paddle.fail('*', dice.pick(PADDLE_FAULTS[struck]));
    trace.note(init.method, url);
    if (init.signal.aborted) this.world.unsentBodies.push(String(init.body));
    try {
      return await paddle.fetch(url, init);
    } finally {
      await this.sleep(dice.scale(1, 200));
    }
  }

  private unreliableCache(): TransientCache {
    const { dice, faults } = this.world;
    const entries = new Map<string, string>();
    return {
      get(key) {
        if (!faults.strikes('cache loss')) return entries.get(key);
        entries.clear();
        if (dice.chance(0.3)) throw new Error('The cache is down');
        return dice.chance(0.5) ? never() : undefined;
      },
      set: (key, value) => void entries.set(key, value),
    };
  }
}
