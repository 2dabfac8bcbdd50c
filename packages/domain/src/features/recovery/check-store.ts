import { randomUUID } from 'node:crypto';
import { lockName } from '../../model/keys.ts';
import { blankOrder } from '../../model/order.ts';
import { checkOpen } from '../../ports/archive.ts';
import type { LockHolder } from '../../ports/lock-provider.ts';
import type { Check } from '../../ports/provider.ts';
import { type Store, schemaOf, withSession } from '../../ports/store.ts';
import { messageOf } from '../../values/errors.ts';
import { instantAt } from '../../values/time.ts';
import { checkAccountFields } from '../set-up/account-field.ts';
import { checkIdentity } from '../set-up/identity.ts';
import type { Needs } from '../shared/needs.ts';
import { checkClock } from './check-clock.ts';

/** Uses the store directly, since going through `Database` would migrate it. */
export async function checkStore(
  needs: Needs<'providers' | 'settings' | 'clock' | 'locks' | 'usesStoreLocks'>,
  store: Store,
): Promise<Check[]> {
  let aheadMs = 0;
  const connection = await runCheck(
    'database',
    'Check PADDLOCK_DATABASE_URL, that the database exists, and that this machine can reach it',
    async () => {
      aheadMs = (await store.now()) - needs.clock.now();
      return 'It answers';
    },
  );
  if (connection.status === 'failed') return [connection];

  const schema = await checkSchema(store);
  const needingTables = (name: string, mend: string, prove: () => Promise<string>): Promise<Check> | Check =>
    schema.status === 'ok'
      ? runCheck(name, mend, prove)
      : { name, status: 'skipped', detail: 'It needs the schema' };
  return [
    connection,
    checkClock('database clock', 'the database', aheadMs),
    schema,
    await needingTables(
      'environment',
      'Correct PADDLE_ENVIRONMENT or PADDLOCK_STORE, or give each environment and store a database of its own',
      () => proveIdentity(needs, store),
    ),
    await needingTables('account field', 'Give every node the same PADDLOCK_ACCOUNT_FIELD', async () => {
      await checkAccountFields(store.settings, needs.providers.all);
      return 'No node has used another';
    }),
    await needingTables(
      'writing',
      'MySQL and PostgreSQL: use the primary, and grant SELECT, INSERT, UPDATE and DELETE. SQLite: make the file and its folder writable',
      () => proveWriting(needs, store),
    ),
    await runCheck(
      'locking',
      'MySQL: connect straight to one primary, or have the proxy pin each connection. PostgreSQL: send every connection to the primary. SQLite: use a writable folder on a local disk',
      () => proveLocking(needs, store),
    ),
  ];
}

async function runCheck(name: string, mend: string, prove: () => Promise<string>): Promise<Check> {
  try {
    return { name, status: 'ok', detail: await prove() };
  } catch (error) {
    return { name, status: 'failed', detail: messageOf(error), mend };
  }
}

async function checkSchema(store: Store): Promise<Check> {
  let mend = "Let these credentials read Paddlock's tables";
  const check = await runCheck('schema', mend, async () => {
    const { current, latest } = await schemaOf(store);
    const state = await store.archive.state();
    if (state !== 'open') mend = 'Check PADDLOCK_DATABASE_URL';
    checkOpen(state);
    if (current === latest) return `Version ${current}, the latest`;
    mend = current > latest ? 'Upgrade Paddlock' : 'Run `paddlock migrate`';
    throw new Error(`The database is at version ${current}, and this Paddlock uses ${latest}`);
  });
  return check.status === 'ok' ? check : { ...check, mend };
}

async function proveIdentity({ settings }: Needs<'settings'>, store: Store): Promise<string> {
  const { storeName, environment } = settings;
  await checkIdentity(store.settings, settings);
  return `The database fits the store "${storeName}"${environment ? ` in ${environment}` : ''}`;
}

async function proveWriting({ clock }: Needs<'clock'>, store: Store): Promise<string> {
  const id = `doctor:${randomUUID()}`;
  await store.settings.put(id, 'probe');
  const kept = (await store.settings.list(id)).has(id);
  await store.settings.remove(id);
  if (!kept) throw new Error('A write could not be read back');
  if (!store.sharesTransactions) return 'Wrote, read and deleted a setting';

  const rollBack = new Error('Only a probe');
  const order = { ...blankOrder(id, instantAt(clock.now())), version: 1 };
  await withSession(store, (session) =>
    session.commit({ orders: [order] }, () => Promise.reject(rollBack)),
  ).catch((error: unknown) => {
    if (error !== rollBack) throw error;
  });
  return 'Wrote, read and deleted a setting; wrote an order and rolled it back';
}

async function proveLocking(
  { locks, usesStoreLocks, settings }: Needs<'settings' | 'locks' | 'usesStoreLocks'>,
  store: Store,
): Promise<string> {
  const name = lockName(settings.storeName, `mutex:doctor:${randomUUID()}`);
  const takes = async (holder: LockHolder): Promise<boolean> => (await holder.tryLock([name]))[0] === true;
  const first = await locks.open();
  let second: LockHolder | undefined;
  try {
    if (!(await takes(first))) throw new Error('A free lock was refused');
    // A store's holders may share one connection, where a session always has its own.
    second = await (usesStoreLocks ? store.session() : locks.open());
    if (await takes(second)) throw new Error('Two connections were given the same lock');
    await first.close();
    if (!(await takes(second))) throw new Error('A released lock stayed taken');
    return 'A lock kept a second connection out until it was released';
  } finally {
    await Promise.allSettled([first.close(), second?.close()]);
  }
}
