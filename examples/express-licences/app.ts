import { randomUUID } from 'node:crypto';
import express, { type ErrorRequestHandler } from 'express';
import type { Pool } from 'mysql2/promise';
import { createPaddlock, nodeWebhookHandler, PaddlockError, type Provider } from 'paddlock';
import { mysqlStore } from 'paddlock/mysql';
import { findLicence, LICENCES_TABLE, updateLicence } from './licences.ts';

const answerBadInput: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof PaddlockError && error.code === 'invalid')
    response.status(400).json({ error: error.message });
  else next(error);
};

export async function createShop(pool: Pool, paddle: Provider) {
  await pool.query(LICENCES_TABLE);

  const paddlock = createPaddlock({ store: mysqlStore(pool), providers: [paddle] });
  paddlock.onInTransaction('*', 'licences', (notice, { transaction }) => updateLicence(notice, transaction));

  const app = express();
  // Before express.json(), since the signature covers the raw bytes.
  app.post('/webhooks/paddle/billing', nodeWebhookHandler(paddlock));
  app.use(express.json());

  app.post('/checkouts', async (request, response) => {
    const { priceId } = request.body ?? {};
    // An id that never changes, so not an email. A shop with sign-in uses its user's id.
    const account = randomUUID();
    const attemptId = randomUUID();
    const items = [{ priceId, quantity: 1 }];
    const { customData } = await paddlock.checkout({ attemptId, account, currency: 'USD', items });
    // The page passes `items` and `customData` to Paddle.Checkout.open().
    response.status(201).json({ attemptId, items, customData });
  });

  // Only the buyer knows the attempt id.
  app.get('/checkouts/:attemptId/licence', async (request, response) => {
    const [order] = (await paddlock.listOrders({ attemptId: request.params.attemptId })).data;
    const licence = order && (await findLicence(pool, 'order_id', order.id));
    response.status(licence ? 200 : 404).json(licence ?? { error: 'This checkout has no licence yet' });
  });

  app.get('/licences/:key', async (request, response) => {
    const licence = await findLicence(pool, 'licence_key', request.params.key);
    response.status(licence ? 200 : 404).json(licence ?? { error: 'There is no such licence' });
  });

  app.use(answerBadInput);
  return { app, paddlock };
}
