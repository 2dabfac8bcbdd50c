import type { Paddlock } from './paddlock.ts';
import { consoleLogger } from './ports/logger.ts';
import { closedError, messageOf, PaddlockError } from './values/errors.ts';

type Lifecycle = Pick<Paddlock, 'start' | 'stop' | 'close'>;

interface Running {
  readonly instance: Lifecycle;
  readonly callsInFlight: Set<Promise<unknown>>;
}

/** What every copy of the host's module shares. It is plain data, since this module is copied too. */
interface Slot {
  make: () => Lifecycle;
  running: Running | null;
  started: boolean;
  closed: boolean;
}

const SHARED = Symbol.for('paddlock.shared');

/**
 * One Paddlock for the process, however often a bundler copies or reloads the module that calls this.
 * `make` runs on first use, so a build needs no secrets. Outside production, a reloaded module's `make`
 * takes over, and the instance before it is closed. Two shops in one process each need a `name`.
 */
export function sharedPaddlock<Instance extends Lifecycle>(
  make: () => Instance,
  { name = 'main' }: { readonly name?: string | undefined } = {},
): Instance {
  if (typeof make !== 'function')
    throw new PaddlockError('invalid', 'sharedPaddlock takes a function that returns createPaddlock(…)');
  const slots = globalThis as Record<symbol, Slot | undefined>;
  const key = Symbol.for(`paddlock.shared.${name}`);
  const slot = slots[key] ?? { make, running: null, started: false, closed: false };
  slots[key] = slot;
  // In production every copy has the same code, so the first instance serves them all.
  if (process.env.NODE_ENV !== 'production') reload(slot, make);
  return handleOf(slot) as Instance;
}

/** Says so without making the instance. */
export function isShared(paddlock: object): boolean {
  return SHARED in paddlock;
}

function reload(slot: Slot, make: Slot['make']): void {
  const { running } = slot;
  Object.assign(slot, { make, running: null, closed: false });
  if (running === null) return;
  // Stopping comes first, so that no more notices go to the old handlers.
  Promise.allSettled([running.instance.stop(), ...running.callsInFlight])
    .then(() => running.instance.close())
    .then(() => slot.started && runningIn(slot))
    .catch((error: unknown) => consoleLogger.warn({ cause: messageOf(error) }, 'Could not reload Paddlock'));
}

function runningIn(slot: Slot): Running {
  if (slot.running !== null) return slot.running;
  if (slot.closed) throw closedError();
  const instance = slot.make();
  if (typeof instance?.close !== 'function') {
    throw new PaddlockError(
      'invalid',
      'The function given to sharedPaddlock must return the Paddlock that it makes, and cannot be async',
    );
  }
  slot.running = { instance, callsInFlight: new Set() };
  if (slot.started) instance.start();
  return slot.running;
}

function call(slot: Slot, method: string, args: unknown[]): unknown {
  const { instance, callsInFlight } = runningIn(slot);
  const result: unknown = Reflect.apply(Reflect.get(instance, method), instance, args);
  if (!(result instanceof Promise)) return result;
  const tracked = result.finally(() => callsInFlight.delete(tracked));
  callsInFlight.add(tracked);
  return tracked;
}

function refuseHandler(): never {
  throw new PaddlockError(
    'invalid',
    'Add handlers inside the function given to sharedPaddlock, so that every instance has them',
  );
}

/** Passes each call to the instance of that moment. */
function handleOf(slot: Slot): Lifecycle {
  const own = {
    [SHARED]: true,
    on: refuseHandler,
    onInTransaction: refuseHandler,
    start(): void {
      if (slot.closed) return;
      runningIn(slot).instance.start();
      slot.started = true;
    },
    async stop(): Promise<void> {
      slot.started = false;
      await slot.running?.instance.stop();
    },
    async close(): Promise<void> {
      Object.assign(slot, { started: false, closed: true });
      await slot.running?.instance.close();
    },
  };
  return new Proxy(own, {
    get(_own, key) {
      // `await`, bundlers and loggers look for these on any value, which is no use of it.
      if (key in own || typeof key === 'symbol' || /^(then$|\$\$|__)/.test(key)) return Reflect.get(own, key);
      const member: unknown = Reflect.get(runningIn(slot).instance, key);
      return typeof member === 'function' ? (...args: unknown[]) => call(slot, key, args) : member;
    },
  });
}
