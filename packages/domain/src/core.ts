import { EventEmitter, setMaxListeners } from 'node:events';
import type { Change } from './engine/batch.ts';
import { Shell } from './engine/engine.ts';
import { OpenHolders } from './features/locks/open-holders.ts';
import { claimFirstRunMs } from './features/shared/first-run.ts';
import { claimIdentity, environmentOf } from './features/shared/identity.ts';
import { type PaddlockOptions, type Settings, settingsInput } from './features/shared/options.ts';
import { Tallies } from './features/shared/tallies.ts';
import { memoryCache } from './features/webhooks/memory-cache.ts';
import { consoleLogger, type Logger } from './ports/logger.ts';
import type { Environment, PaymentGateway, Provider } from './ports/provider.ts';
import type { ChangeSet, Store } from './ports/store.ts';
import type { TransientCache } from './ports/transient-cache.ts';
import type { AccessRules } from './rules/access/access.ts';
import { closedError, messageOf, PaddlockError, storageFailure } from './values/errors.ts';
import { parseInput } from './values/input.ts';
import { type Clock, systemClock } from './values/time.ts';
import { Bell } from './values/waiting.ts';

/** What every operation of one Paddlock shares: its ports, its settings and its shell. */
export class Core {
  readonly settings: Settings;
  readonly access: AccessRules;
  readonly environment: Environment | null;
  readonly providers: readonly Provider[];
  readonly locks: OpenHolders;
  readonly cache: TransientCache;
  /** Sandbox and live may share a host's cache, and Classic numbers the alerts of each by itself. */
  readonly eventCachePrefix: string;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly tallies = new Tallies();
  /** Rung when this process makes a notice ready for delivery. */
  readonly noticeBell: Bell;
  /** Emits an order's id when this process commits a change to it. */
  readonly orderChanges = new EventEmitter().setMaxListeners(0);
  private readonly store: Store;
  private readonly shell: Shell;
  private readonly closeBegun = new AbortController();
  /** Fires when `close` is called. */
  readonly closing: AbortSignal = this.closeBegun.signal;
  private readonly setUpSteps: ((store: Store) => Promise<unknown>)[] = [
    (store) => store.migrate(),
    ({ settings }) =>
      claimIdentity(settings, { storeName: this.settings.storeName, environment: this.environment }),
    ({ settings }) => claimFirstRunMs(settings, this.clock.now()),
  ];
  private preparing: Promise<void> | undefined;
  private closed = false;

  constructor(options: PaddlockOptions) {
    this.settings = parseInput(settingsInput, options, 'options');
    const { storeName, environment, slackMs, graceMs } = this.settings;
    this.access = { slackMs, graceMs };
    this.providers = options.providers ?? [];
    this.environment = environmentOf(this.providers, environment);
    this.store = options.store;
    this.locks = new OpenHolders(options.locks ?? options.store.locks);
    this.cache = options.cache ?? memoryCache();
    this.eventCachePrefix = `${this.environment}/${storeName}/event:`;
    this.clock = options.clock ?? systemClock;
    this.logger = options.logger ?? consoleLogger;
    this.noticeBell = new Bell(this.clock);
    setMaxListeners(0, this.closing);
    this.shell = new Shell({
      store: this.store,
      locks: options.locks,
      clock: this.clock,
      storeName,
      access: this.access,
      ready: () => this.ready(),
      onCommit: (changes) => this.announce(changes),
      onLockWait: (waitedMs) => {
        try {
          options.onLockWait?.(waitedMs);
        } catch (error) {
          this.logger.warn({ cause: messageOf(error) }, 'onLockWait threw');
        }
      },
    });
  }

  /** Migrates the store on first use. A failure is not remembered, so the next call tries again. */
  ready(): Promise<void> {
    if (this.closed) return Promise.reject(closedError());
    this.preparing ??= this.prepare().catch((error: unknown) => {
      this.preparing = undefined;
      throw storageFailure(error);
    });
    return this.preparing;
  }

  /** Adds a step that must succeed before this process next reads or changes anything. */
  beforeNextUse(step: (store: Store) => Promise<void>): void {
    if (this.setUpSteps.push(step) === 1) this.preparing = undefined;
  }

  /** Uses the store outside the shell, with no lock. */
  async withStore<Result>(use: (store: Store) => Promise<Result>): Promise<Result> {
    await this.ready();
    try {
      return await use(this.store);
    } catch (error) {
      throw storageFailure(error);
    }
  }

  change<Result>(change: Change<Result>, waitMs = this.settings.lockWaitMs): Promise<Result> {
    return this.closing.aborted ? Promise.reject(closedError()) : this.shell.run(change, waitMs);
  }

  provider(name: string): Provider {
    const provider = this.providers.find((candidate) => candidate.name === name);
    if (provider) return provider;
    throw new PaddlockError('not_configured', `No provider named ${JSON.stringify(name)} is configured`);
  }

  findGateway(providerName: string | null): PaymentGateway | undefined {
    return this.providers.find(({ name }) => name === providerName)?.gateway;
  }

  gateway(providerName: string | null): PaymentGateway {
    const gateway = this.findGateway(providerName);
    if (gateway) return gateway;
    throw new PaddlockError(
      'not_configured',
      `This needs API credentials for Paddle ${providerName}, and none are configured`,
    );
  }

  /** Refuses new changes, so that steady traffic cannot keep it waiting for those in flight. */
  async close(): Promise<void> {
    this.closeBegun.abort();
    await this.shell.drained();
    this.closed = true;
    await this.tallies
      .flush(this.store)
      .catch((err: unknown) => this.logger.warn({ err }, 'Could not save the delivery counts'));
    await this.locks.close();
    await this.store.close();
  }

  private async prepare(): Promise<void> {
    for (let step = this.setUpSteps[0]; step !== undefined; step = this.setUpSteps[0]) {
      await step(this.store);
      this.setUpSteps.shift();
    }
  }

  private announce({ orders = [], notices = [] }: ChangeSet): void {
    if (notices.length > 0) this.noticeBell.ring();
    // Looking an id up interns it, which is wasted while nobody listens.
    if (this.orderChanges.eventNames().length > 0) for (const { id } of orders) this.orderChanges.emit(id);
  }
}
