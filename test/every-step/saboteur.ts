import { type LockHolder, PaddlockError, type Provider, type Store } from '@paddlock/domain';
import { type Call, intercept, opensHolder } from '../simulation/intercept.ts';

export interface Failure {
  /** Which storage or gateway call fails, counting from 1. */
  readonly step: number;
  readonly when: 'before' | 'after';
  /** After a crash no call of that node has any effect. After an error it carries on. */
  readonly how: 'error' | 'crash';
}

/** Stands between one node and all that is outside it, and fails one call. */
export class Saboteur {
  /** The calls since `arm`, up to the one that failed. */
  calls: string[] = [];
  struck = false;
  private failure: Failure | null = null;
  private readonly leases: { resource: string; owner: string }[] = [];
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** The real store stays open for the other node. */
  wrapStore(): Store {
    const shared = (call: Call) =>
      call.name === 'close' && call.target === this.store ? Promise.resolve() : this.around(call);
    return intercept(this.store, shared);
  }

  wrapProvider(provider: Provider): Provider {
    const { gateway } = provider;
    const watched = intercept(gateway, (call) => this.around(call), 'gateway.');
    return { ...provider, gateway: Object.create(watched, { sells: { value: gateway.sells } }) };
  }

  arm(failure: Failure): void {
    this.failure = failure;
    this.calls = [];
    this.struck = false;
  }

  /** Also ends the node's leases, which would run out by the database's own clock. */
  async disarm(): Promise<void> {
    this.failure = null;
    for (const { resource, owner } of this.leases.splice(0)) await this.store.leases.release(resource, owner);
  }

  private async around({ name, args, proceed }: Call): Promise<unknown> {
    if (this.failure === null) return proceed();
    const { step, when, how } = this.failure;
    if (this.struck && how === 'error') return proceed();
    const dead = this.struck;
    if (name === 'leases.acquire')
      this.leases.push({ resource: args[0] as string, owner: args[1] as string });
    if (!dead && this.calls.push(name) < step) return proceed();
    this.struck = true;
    // A broken connection frees its locks, whether or not anyone closed it.
    if (name === 'close' || (!dead && when === 'after')) {
      const result = await proceed();
      if (opensHolder(name)) await (result as LockHolder).close();
    }
    const message = `Sabotaged ${name}`;
    throw name.startsWith('gateway.')
      ? new PaddlockError('provider_unavailable', message)
      : new Error(message);
  }
}
