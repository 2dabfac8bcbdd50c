import type { Delivery } from '../../model/notice-record.ts';
import type { Notice, NoticeType } from '../../model/shapes/notice.ts';
import type { SettingStore } from '../../ports/setting-store.ts';
import { PaddlockError } from '../../values/errors.ts';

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

/** The keys of the handlers that any process has added. */
export async function rememberedKeys(settings: SettingStore): Promise<string[]> {
  return [...(await settings.list(HANDLER_PREFIX)).keys()].map((key) => key.slice(HANDLER_PREFIX.length));
}

export function listensTo(key: string, type: string): boolean {
  return key.startsWith('*:') || key.startsWith(`${type}:`);
}

/** The handlers of this process, in the order that they were added. */
export class Handlers {
  readonly byKey = new Map<string, Handler>();

  add(handler: Handler): void {
    const { type, name } = handler;
    const clash = [...this.byKey.values()].some(
      (other) => other.name === name && (other.type === type || other.type === '*' || type === '*'),
    );
    if (clash)
      throw new PaddlockError('invalid', `name: a handler named "${name}" already takes ${type} notices`);
    this.byKey.set(handlerKey(type, name), handler);
  }

  /**
   * The earlier, unfinished delivery that this one must wait for. A handler waits for its own name.
   * Where neither of two handlers hears the other's notice, they also keep order between them, so
   * that `revoke` cannot overtake `issue`. A handler that this process lacks holds nothing up: it may
   * be one that no process has any more.
   */
  blockerOf(delivery: Delivery, unfinishedOfSubject: readonly Delivery[]): Delivery | undefined {
    const name = nameOf(delivery.handler);
    return unfinishedOfSubject.find(({ sequence, handler, type }) => {
      if (sequence >= delivery.sequence || !this.byKey.has(handler)) return false;
      const other = nameOf(handler);
      return other === name || !(this.hears(name, type) || this.hears(other, delivery.type));
    });
  }

  private hears(name: string, type: string): boolean {
    return this.byKey.has(handlerKey(type, name)) || this.byKey.has(handlerKey('*', name));
  }
}
