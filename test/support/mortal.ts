import type { Store } from '@paddlock/domain';
import type { Shop } from './shop.ts';
import { aroundCommits, gate, overriding } from './store-hooks.ts';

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

/** Nodes with no working locks, of which none commits until all have decided on the same books. */
export function collidingNodes({ openNode }: Shop, count: number) {
  const decided = gate(count);
  decided.reached.then(decided.open);
  const wrapStore = aroundCommits((_, commit) => decided.pass().then(commit));
  return Array.from({ length: count }, () => openNode({ locks: grantingEverything, wrapStore }));
}

export function lockingNodes({ openNode }: Shop, count: number) {
  return Array.from({ length: count }, () => openNode());
}
