import { movableClock } from '@paddlock/domain';
import { HOUR_MS } from '@paddlock/domain/ports';
import { expect, it, onTestFinished } from 'vitest';
import { openCaseKinds, sold } from '../support/seller.ts';
import { startService } from '../support/service.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore, SQL_STORES } from '../support/stores.ts';

const CALL = 'POST /adjustments';
const WISH = { requestId: 'once', amount: 1000, reason: 'Not needed' };

onEachStore(
  'a refund whose process is killed',
  (kind) => {
    it.each([
      { when: 'before Paddle acts', taken: [], status: 'sending', cases: ['refund-unknown'] },
      { when: 'before Paddle replies', taken: [1000], status: 'sent', cases: [] },
    ])('$when is looked up by another, and not sent again', async ({ taken, status, cases }) => {
      const shop = await openShop(kind);
      const { paddle, paddlock, database } = shop;
      const { orderId } = await sold(shop);
      await paddle.listen();
      onTestFinished(() => paddle.close());
      const service = await startService({
        ...paddle.env,
        PADDLOCK_DATABASE_URL: database.url,
        PADDLOCK_RECONCILE_MINUTES: '0',
      });
      const kill = () => service.stop('SIGKILL');
      if (taken.length > 0) paddle.beforeReply(CALL, kill);
      else {
        paddle.beforeEffect(CALL, kill);
        paddle.fail(CALL, { with: 'disconnect' });
      }
      await expect(service.post(`/v1/orders/${orderId}/refunds`, WISH)).rejects.toThrow('fetch failed');
      await service.exited;

      const { refund, created } = await paddlock.refund(orderId, WISH);
      expect([refund.status, created]).toEqual(['sending', false]);
      // The service ran on the real clock.
      const anHourLater = new Date(Date.parse(refund.createdAt) + HOUR_MS + 1).toISOString();
      await shop.openNode({ clock: movableClock(anHourLater) }).runDue();

      expect((await paddlock.getOrder(orderId)).refunds).toMatchObject([{ status, amount: 1000 }]);
      expect(await openCaseKinds(shop)).toEqual(cases);
      expect(paddle.calls.map(({ method }) => method)).toEqual(['GET', 'POST', 'GET']);
      expect(paddle.billing.adjustments.list({ action: 'refund' }).map(({ total }) => total)).toEqual(taken);
    });
  },
  SQL_STORES,
);
