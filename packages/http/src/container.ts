import {
  type Clock,
  createPaddlock,
  type LockProvider,
  type Logger,
  memoryCache,
  type Paddlock,
  PaddlockError,
  type PaddlockOptions,
  type Provider,
  type Store,
  systemClock,
  type TransientCache,
} from '@paddlock/domain';
import { Container, ContainerModule, type ServiceIdentifier } from 'inversify';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { createLogger } from './logger.ts';
import { Metrics } from './metrics.ts';

export interface ServerOptions extends Partial<PaddlockOptions> {
  /** One that you made yourself, in place of `store` and the other options of `createPaddlock`. */
  readonly paddlock?: Paddlock | undefined;
  /** The bearer token for /v1, /metrics and the console. `createServer` refuses to go without one. */
  readonly apiToken?: string | undefined;
  readonly limits?: Partial<Limits> | undefined;
}

/** The options of `createPaddlock` that are no port. */
export type PaddlockSettings = Omit<
  PaddlockOptions,
  'store' | 'locks' | 'cache' | 'clock' | 'logger' | 'providers'
>;

const token = <Port>(name: string): ServiceIdentifier<Port> => Symbol.for(`paddlock.${name}`);

/** Rebind any of these before the first `get`, and all that depends on it follows. */
export const TOKENS = {
  store: token<Store>('store'),
  lockProvider: token<LockProvider>('lockProvider'),
  cache: token<TransientCache>('cache'),
  clock: token<Clock>('clock'),
  logger: token<Logger>('logger'),
  providers: token<readonly Provider[]>('providers'),
  settings: token<PaddlockSettings>('settings'),
  paddlock: token<Paddlock>('paddlock'),
  metrics: token<Metrics>('metrics'),
  apiToken: token<string | undefined>('apiToken'),
  limits: token<Limits>('limits'),
} as const;

export function createContainer(options: ServerOptions = {}): Container {
  const container = new Container({ defaultScope: 'Singleton' });
  container.load(portsModule(options), paddlockModule(options.paddlock));
  return container;
}

function portsModule(options: ServerOptions): ContainerModule {
  const { store, locks, cache, clock, logger, providers, apiToken, limits, paddlock, ...settings } = options;
  return new ContainerModule(({ bind }) => {
    bind(TOKENS.store).toResolvedValue(() => {
      if (store) return store;
      throw new PaddlockError('invalid', 'store: expected a store, or an existing `paddlock`');
    });
    bind(TOKENS.lockProvider).toResolvedValue((bound: Store) => locks ?? bound.locks, [TOKENS.store]);
    bind(TOKENS.cache).toResolvedValue(() => cache ?? memoryCache());
    bind(TOKENS.clock).toConstantValue(clock ?? systemClock);
    bind(TOKENS.logger).toResolvedValue(() => logger ?? createLogger());
    bind(TOKENS.providers).toConstantValue(providers ?? []);
    bind(TOKENS.settings).toConstantValue(settings);
    bind(TOKENS.metrics).toResolvedValue(() => new Metrics());
    bind(TOKENS.apiToken).toConstantValue(apiToken);
    bind(TOKENS.limits).toConstantValue({ ...DEFAULT_LIMITS, ...limits });
  });
}

function paddlockModule(existing: Paddlock | undefined): ContainerModule {
  return new ContainerModule(({ bind }) => {
    if (existing) {
      bind(TOKENS.paddlock).toConstantValue(existing);
      return;
    }
    bind(TOKENS.paddlock).toResolvedValue(assemble, [
      TOKENS.store,
      TOKENS.lockProvider,
      TOKENS.cache,
      TOKENS.clock,
      TOKENS.logger,
      TOKENS.providers,
      TOKENS.settings,
      TOKENS.metrics,
    ]);
  });
}

function assemble(
  store: Store,
  locks: LockProvider,
  cache: TransientCache,
  clock: Clock,
  logger: Logger,
  providers: readonly Provider[],
  settings: PaddlockSettings,
  metrics: Metrics,
): Paddlock {
  return createPaddlock({
    ...settings,
    store,
    // Left alone, the store locks on the connection that writes, so that both are lost together.
    locks: locks === store.locks ? undefined : locks,
    cache,
    clock,
    logger,
    providers,
    onLockWait(waitedMs) {
      metrics.lockWaited(waitedMs);
      settings.onLockWait?.(waitedMs);
    },
  });
}
