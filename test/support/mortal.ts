import type { Store } from '@paddlock/domain';
import type { Shop } from './shop.ts';
import { overriding } from './store-hooks.ts';

/** A node that can die. From then on, nothing that it does reaches the store. */
export function mortalNode({ openNode }: Shop) {
  let fate: 'alive' | 'doomed' | 'dead' = 'alive';
  const wrapStore = (store: Store) =>
    overriding(store, {
      async session() {
        const session = await store.session();
        return overriding(session, {
          async commit(...given: Parameters<typeof session.commit>) {
            if (fate !== 'dead') await session.commit(...given);
            if (fate === 'alive') return;
            fate = 'dead';
            throw new Error('The process is dead');
          },
        });
      },
    });
  return {
    node: openNode({ wrapStore }),
    die() {
      fate = 'dead';
    },
    dieAfterNextCommit() {
      fate = 'doomed';
    },
  };
}

export const grantingEverything = {
  open: async () => ({
    tryLock: async (names) => names.map(() => true),
    lost: new AbortController().signal,
    close: async () => {},
  }),
};
