import { lockName } from '../../model/keys.ts';
import { type OnProgress, RULES_UPGRADE_SETTING, type Store } from '../../ports/store.ts';
import { upgradeOrder, upgradeSubscription } from '../../rules/upgrade.ts';
import { closedError, messageOf, PaddlockError } from '../../values/errors.ts';
import { MINUTE_MS } from '../../values/time.ts';
import { pause } from '../../values/waiting.ts';
import type { Needs } from '../shared/needs.ts';
import { readSetting } from '../shared/saved.ts';

const RECORDS_PER_PAGE = 512;
const POLL_MS = 50;
const LONGEST_STALL_MS = MINUTE_MS;

const RULES = { orders: upgradeOrder, subscriptions: upgradeSubscription };

/** How far the work has got. It is kept in the setting, as JSON. */
interface Cursor {
  readonly kind: keyof typeof RULES;
  readonly after?: string;
  readonly done: number;
}

const START: Cursor = { kind: 'orders', done: 0 };

type UpgradeNeeds = Needs<'engine' | 'settings' | 'clock' | 'closing'>;

/**
 * Passes every order and subscription through today's rules, if the store has converted an older
 * format. One process does the work while the others wait. The lock only saves effort, since deciding
 * twice changes nothing, so a process that has waited on a stalled one goes on without it.
 * The engine must be one that does not wait for this step.
 */
export async function applyNewRules(
  needs: UpgradeNeeds,
  store: Store,
  onProgress: OnProgress,
): Promise<void> {
  const { settings, clock, closing } = needs;
  let cursor = await readCursor(store);
  if (cursor === null) return;

  const holder = await store.locks.open();
  try {
    let working = false;
    let movedAtMs = clock.now();
    while (cursor !== null) {
      if (closing.aborted) throw closedError();
      onProgress(`Applying today's rules to ${cursor.kind}: ${cursor.done} done`);
      working ||=
        clock.now() - movedAtMs >= LONGEST_STALL_MS ||
        (await holder.tryLock([lockName(settings.storeName, RULES_UPGRADE_SETTING)]))[0] === true;
      if (working) await upgradePage(needs, store);
      else await pause(clock, POLL_MS, closing);
      const before: Cursor = cursor;
      cursor = await readCursor(store);
      if (cursor?.done !== before.done) movedAtMs = clock.now();
    }
  } finally {
    await holder.close().catch(() => {});
  }
}

async function readCursor({ settings }: Store): Promise<Cursor | null> {
  const text = await readSetting(settings, RULES_UPGRADE_SETTING);
  if (text === undefined) return null;
  return text === '' ? START : JSON.parse(text);
}

async function upgradePage({ engine }: UpgradeNeeds, store: Store): Promise<void> {
  // Whoever had the lock before may have moved on since the last look.
  const cursor = await readCursor(store);
  if (cursor === null) return;
  const { kind, after, done } = cursor;
  const { data, next } = await store[kind].list({ limit: RECORDS_PER_PAGE, after });
  await Promise.all(
    data.map(({ id }) =>
      engine.change({ keys: [{ kind, id }], decide: (books) => RULES[kind](books, id) }).catch((cause) => {
        const code = cause instanceof PaddlockError ? cause.code : 'unavailable';
        throw new PaddlockError(code, `The migration stopped at ${id}: ${messageOf(cause)}`, { cause });
      }),
    ),
  );

  const save = (moved: Cursor) => store.settings.put(RULES_UPGRADE_SETTING, JSON.stringify(moved));
  if (next !== null) await save({ kind, after: next, done: done + data.length });
  else if (kind === 'orders') await save({ kind: 'subscriptions', done: 0 });
  else await store.settings.remove(RULES_UPGRADE_SETTING);
}
