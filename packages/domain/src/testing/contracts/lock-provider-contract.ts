import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import type { LockHolder, LockProvider } from '../../ports/lock-provider.ts';
import { awkwardKeys, LARGE_LIST, newId, newIds } from './awkward-text.ts';
import { CONTRACT_TIMEOUT_MS, describeContract } from './store-under-test.ts';

type ClosableProvider = LockProvider & { close?(): Promise<void> };

/** Called once. If the provider has a `close`, the suite calls it at the end. */
export type MakeLockProvider = () => ClosableProvider | Promise<ClosableProvider>;

const RIVALS = 8;

/** What a dead process or connection does to its locks is for the adapter's own tests. */
export function lockProviderContract(name: string, makeProvider: MakeLockProvider): void {
  describeContract(`${name}: LockProvider`, () => {
    let provider: ClosableProvider | undefined;
    beforeAll(async () => {
      provider = await makeProvider();
    }, CONTRACT_TIMEOUT_MS);
    afterAll(() => provider?.close?.(), CONTRACT_TIMEOUT_MS);

    const open = () => (provider as LockProvider).open();
    lockHolderTests(open, open);

    it('grants each name to exactly one of many simultaneous holders', async () => {
      const holders = await Promise.all(Array.from({ length: RIVALS }, () => closedAfterTest(open)));
      const names = newIds(20);

      const answers = await Promise.all(holders.map((holder) => holder.tryLock(names)));

      const winnerCounts = names.map((_name, at) => answers.filter((granted) => granted[at]).length);
      expect(winnerCounts).toEqual(names.map(() => 1));
    });
  });
}

export async function closedAfterTest(open: () => Promise<LockHolder>): Promise<LockHolder> {
  const holder = await open();
  onTestFinished(() => holder.close());
  return holder;
}

/** Has at most one holder of each kind open at a time. */
export function lockHolderTests(
  openFirst: () => Promise<LockHolder>,
  openSecond: () => Promise<LockHolder>,
): void {
  const twoHolders = async () => ({
    first: await closedAfterTest(openFirst),
    second: await closedAfterTest(openSecond),
  });

  it('says which names it now has, in the order asked, without waiting for the rest', async () => {
    const { first, second } = await twoHolders();
    const [before, taken, after] = [newId(), newId(), newId()];

    expect(await first.tryLock([])).toEqual([]);
    expect(await first.tryLock([taken])).toEqual([true]);
    expect(await second.tryLock([taken, before, after])).toEqual([false, true, true]);
    expect(await first.tryLock([before, after, taken])).toEqual([false, false, true]);
  });

  it('keeps earlier locks when it takes more', async () => {
    const { first, second } = await twoHolders();
    const names = newIds(3);
    for (const name of names) await first.tryLock([name]);

    expect(await second.tryLock(names)).toEqual([false, false, false]);
  });

  it('grants a name again to its holder, and frees it with one close', async () => {
    const { first, second } = await twoHolders();
    const name = newId();
    expect(await first.tryLock([name, name])).toEqual([true, true]);
    expect(await first.tryLock([name])).toEqual([true]);
    expect(await second.tryLock([name, name])).toEqual([false, false]);
    const { lost } = first;

    await first.close();

    expect(await second.tryLock([name])).toEqual([true]);
    expect(lost.aborted).toBe(false);
  });

  it('frees only its own locks, even when closed a second time', async () => {
    const { first, second } = await twoHolders();
    const [passedOn, refused] = [newId(), newId()];
    await second.tryLock([refused]);
    await first.tryLock([passedOn, refused]);
    await first.close();
    await second.tryLock([passedOn]);
    const third = await closedAfterTest(openFirst);
    const own = newId();
    await third.tryLock([own]);

    await first.close();

    expect(await third.tryLock([passedOn, refused])).toEqual([false, false]);
    expect(await second.tryLock([own])).toEqual([false]);
  });

  it('tells names of any length apart byte for byte', async () => {
    const names = ['', ...awkwardKeys(20_000)];
    for (const held of names) {
      const { first, second } = await twoHolders();
      await first.tryLock([held]);

      const granted = await second.tryLock(names);

      expect(granted, JSON.stringify(held.slice(-21))).toEqual(names.map((name) => name !== held));
      await Promise.all([first.close(), second.close()]);
    }
  });

  it(`takes and frees ${LARGE_LIST} names at once, none contending with another`, async () => {
    const { first, second } = await twoHolders();
    const names = newIds(LARGE_LIST);
    const all = (granted: boolean) => names.map(() => granted);

    expect(await first.tryLock(names)).toEqual(all(true));
    expect(await second.tryLock(newIds(LARGE_LIST))).toEqual(all(true));
    expect(await second.tryLock(names)).toEqual(all(false));
    await first.close();
    expect(await second.tryLock(names)).toEqual(all(true));
  });
}
