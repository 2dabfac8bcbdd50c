import { PaddlockError } from '../errors.ts';
import type { Notice, NoticeType } from './notice.ts';
import type { Delivery } from './outbox.ts';

/** Handlers are remembered in the store, so that a process without one does not skip it. */
export const HANDLER_PREFIX = 'handler:';

export interface HandlerContext {
  /** Fires when the handler's time is up. It will be tried again, so it should stop. */
  readonly signal: AbortSignal;
  /** 1 on the first try. */
  readonly attempt: number;
}

export interface Handler {
  readonly type: NoticeType | '*';
  readonly name: string;
  readonly transactional: boolean;
  run(notice: Notice, context: HandlerContext & { readonly transaction: unknown }): unknown;
}

export const handlerKey = (type: string, name: string): string => `${type}:${name}`;
export const nameOf = (key: string): string => key.slice(key.indexOf(':') + 1);

export function listensTo(key: string, type: string): boolean {
  return key.startsWith('*:') || key.startsWith(`${type}:`);
}

/** The handlers of this process, in the order that they were added. */
export class Handlers {
  readonly byKey = new Map<string, Handler>();

  add(handler: Handler): void {
    const { type, name } = handler;
    const clash = [...this.byKey.values()].some(
      (other) => other.name === name && [type, other.type].some((one) => one === '*' || other.type === type),
    );
    if (clash)
      throw new PaddlockError('invalid', `name: a handler named "${name}" already takes ${type} notices`);
    this.byKey.set(handlerKey(type, name), handler);
  }

  /**
   * The earlier, unfinished delivery that this one must wait for. A handler waits for its own name.
   * It also waits out a notice that it does not listen to, so that `revoke` cannot overtake `issue`.
   */
  blockerOf(delivery: Delivery, unfinishedOfSubject: readonly Delivery[]): Delivery | undefined {
    const name = nameOf(delivery.handler);
    const hears = (type: string): boolean =>
      this.byKey.has(handlerKey(type, name)) || this.byKey.has(handlerKey('*', name));
    return unfinishedOfSubject.find(
      (earlier) =>
        earlier.sequence < delivery.sequence &&
        (nameOf(earlier.handler) === name || (this.byKey.has(earlier.handler) && !hears(earlier.type))),
    );
  }
}
