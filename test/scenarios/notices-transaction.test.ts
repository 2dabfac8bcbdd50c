import { fork } from 'node:child_process';
import { once } from 'node:events';
import { movableClock } from '@paddlock/domain';
import { HOUR_MS, instantAt } from '@paddlock/domain/ports';
import { expect, it, onTestFinished, vi } from 'vitest';
import { paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { openSql } from '../support/sql.mjs';
import { onEachStore, SERVER_STORES } from '../support/stores.ts';

const grant = ({ order }, { transaction }) =>
  transaction.query(`INSERT INTO licences VALUES ('${order.id}')`);

async function soldByHostWithTable(kind) {
  const shop = await openShop(kind);
  const host = openSql(shop.database.url);
  onTestFinished(() => host.close());
  await host.query('CREATE TABLE licences (order_id VARCHAR(64))');
  const { orderId } = await shop.deliver(await paidAtPaddle(shop));
  const licences = async () => (await host.query('SELECT * FROM licences')).map((row) => row.order_id);
  return { ...shop, orderId, licences };
}

function suite(kind) {
  it.each(['before', 'after'])('writes once when its process is killed %s the commit', async (moment) => {
    const { database, openNode, orderId, licences } = await soldByHostWithTable(kind);
    const worker = fork(new URL('notices-worker.mjs', import.meta.url), [database.url, moment], {
      execArgv: [],
    });
    onTestFinished(() => worker.kill('SIGKILL'));
    await once(worker, 'message');
    worker.kill('SIGKILL');
    await once(worker, 'exit');
    expect(await licences()).toEqual(moment === 'before' ? [] : [orderId]);

    const survivor = openNode({ clock: movableClock(instantAt(Date.now() + HOUR_MS)) });
    survivor.onInTransaction('order.paid', 'licence', grant);
    survivor.on('order.paid', 'mail', () => {});
    await survivor.runDue();

    expect(await licences()).toEqual([orderId]);
    expect((await survivor.listNotices()).data).toMatchObject([{ status: 'delivered' }]);
  });

  it('keeps nothing of an attempt that throws or times out', async () => {
    const { paddlock, clock, orderId, licences } = await soldByHostWithTable(kind);
    const afterwards = vi
      .fn()
      .mockRejectedValueOnce(new Error('Out of keys'))
      .mockImplementationOnce(() => new Promise(() => clock.advance(10_000)));
    paddlock.onInTransaction('order.paid', 'licence', (notice, context) =>
      grant(notice, context).then(afterwards),
    );

    for (const expected of [[], [], [orderId], [orderId]]) {
      await paddlock.runDue();
      expect(await licences()).toEqual(expected);
      clock.advance(60_000);
    }
  });
}

onEachStore('a handler in the transaction that acknowledges it', suite, SERVER_STORES);
