import { fork } from 'node:child_process';
import { once } from 'node:events';
import { movableClock } from '@paddlock/domain';
import { HOUR_MS, instantAt } from '@paddlock/domain/ports';
import { createConnection } from 'mysql2/promise';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hasMysql } from '../support/mariadb.ts';
import { paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';

const grant = ({ order }, { transaction }) =>
  transaction.execute('INSERT INTO licences VALUES (?)', [order.id]);

async function soldByHostWithTable() {
  const shop = await openShop('mysql');
  const host = await createConnection(shop.database.url);
  onTestFinished(() => host.end());
  await host.query('CREATE TABLE licences (order_id VARCHAR(64))');
  const { orderId } = await shop.deliver(await paidAtPaddle(shop));
  const licences = async () => (await host.query('SELECT * FROM licences'))[0].map((row) => row.order_id);
  return { ...shop, orderId, licences };
}

describe.skipIf(!hasMysql)('a handler in the transaction that acknowledges it', () => {
  it.each(['before', 'after'])('writes once when its process is killed %s the commit', async (moment) => {
    const { database, openNode, orderId, licences } = await soldByHostWithTable();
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
    const { paddlock, clock, orderId, licences } = await soldByHostWithTable();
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
});
