const PORTS = new Set<string | symbol>([
  'orders',
  'markers',
  'subscriptions',
  'cases',
  'inbox',
  'outbox',
  'locks',
  'leases',
  'settings',
  'tallies',
]);

export interface Call {
  /** `orders.get`, `session`, `commit`, … */
  readonly name: string;
  readonly args: unknown[];
  /** The real store, port or session that is being called. */
  readonly target: object;
  proceed(): Promise<unknown>;
}

export const opensHolder = (name: string) => name === 'session' || name === 'locks.open';

/** Passes every call to a store, its ports and its sessions through `around`. */
export function intercept<Port extends object>(
  port: Port,
  around: (call: Call) => Promise<unknown>,
  prefix = '',
): Port {
  return new Proxy(port, {
    get(target, key) {
      const value = target[key];
      if (PORTS.has(key)) return intercept(value, around, `${String(key)}.`);
      if (typeof value !== 'function') return value;
      const name = prefix + String(key);
      return (...args: unknown[]) => {
        const result = around({ name, args, target, proceed: () => target[key](...args) });
        return opensHolder(name) ? result.then((holder) => intercept(holder as object, around)) : result;
      };
    },
  });
}
