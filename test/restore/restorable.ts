import { memoryStore } from '@paddlock/adapter-memory';
import type { Store } from '@paddlock/domain';
import { MINUTE_MS } from '@paddlock/domain/ports';
import { acceptedOf } from '../simulation/world/host.ts';
import { type NodeOptions, openShop } from '../support/shop.ts';
import { overriding } from '../support/store-hooks.ts';
import { WriteLog } from '../support/write-log.ts';

/** A shop on the memory store that can go back in time, and a host that follows the docs. */
export async function restorableShop(options: NodeOptions = {}) {
  const log = new WriteLog();
  const logged = (store: Store): Store =>
    overriding(store, {
      settings: new Proxy(store.settings, {
        get:
          (settings, method: string) =>
          (...args) => {
            log.addSettingCall(method, args);
            return settings[method](...args);
          },
      }),
      async session() {
        const session = await store.session();
        return overriding(session, {
          commit: (changes) => session.commit(changes).then(() => log.addCommit(changes)),
        });
      },
    });
  const shop = await openShop('memory', { ...options, wrapStore: logged });
  const { paddlock, clock, database } = shop;
  const heard = [];
  paddlock.on('*', 'host', (notice) => heard.push(notice));

  return {
    ...shop,
    heard,
    openNode: ({ wrapStore = (store) => store, ...more }: NodeOptions = {}) =>
      shop.openNode({ ...more, wrapStore: (store) => wrapStore(logged(store)) }),

    /** Returns the way to restore it. The host first hears all that is about to be lost. */
    async backUp() {
      await paddlock.runDue();
      const length = log.length;
      clock.advance(MINUTE_MS);
      return async () => {
        await paddlock.runDue();
        await log.rewind(database.open(), memoryStore({ clock }), length);
        clock.advance(MINUTE_MS);
      };
    },

    /** What the host has accepted of one order or subscription. */
    async accepted(subjectId: string) {
      await paddlock.runDue();
      return acceptedOf(heard.filter(({ subscription, order }) => (subscription ?? order)?.id === subjectId));
    },
  };
}
