import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { expect, it, onTestFinished } from 'vitest';
import { connectionsTo } from '../support/connections.ts';
import { freshPostgresUrl, hasPostgres } from '../support/postgres.ts';
import { eventually } from '../support/store-hooks.ts';
import { lend, projectFrom } from './installed.ts';
import { startNext } from './next.ts';

const EDITS = 4;

it.skipIf(!hasPostgres)(
  'under `next dev`, every route shares one Paddlock, which follows each edit',
  async () => {
    const project = await projectFrom('test/hosts/next-app');
    lend(project, 'test', ['next', 'react', 'react-dom']);
    const paddle = fakePaddle({ seed: 1 });
    await paddle.listen();
    onTestFinished(() => paddle.close());
    const DATABASE_URL = await freshPostgresUrl();
    const { url, printed } = await startNext(project, 'dev', { ...paddle.env, DATABASE_URL });
    const source = join(project, 'lib/paddlock.js');
    const page = async () => (await fetch(url)).text();
    let subscriptionId: string;

    for (let edit = 0; edit <= EDITS; edit++) {
      const earlier = (await connectionsTo(DATABASE_URL)).map(({ id }) => id);
      writeFileSync(source, readFileSync(source, 'utf8').replace(/EDIT = \d+/, `EDIT = ${edit}`));
      await eventually(async () => expect(await page()).toContain(`Edit ${edit} sees ${edit} orders`));
      ({ subscriptionId } = paddle.billing.subscribe({ items: [paddle.billing.prices.monthly] }));
      expect(await paddle.deliver({ to: url })).toMatchObject({ failed: 0 });

      await eventually(async () => {
        const heard = [...printed().matchAll(/Edit (\d+) heard/g)].map(([, number]) => Number(number));
        expect(heard).toEqual([...Array(edit + 1).keys()]);
        expect((await connectionsTo(DATABASE_URL)).filter(({ id }) => earlier.includes(id))).toEqual([]);
      });
    }

    const post = (path, body) => fetch(url + path, { method: 'POST', body });
    expect((await post('/webhooks/paddle/billing', '{}')).status).toBe(401);
    // Paddlock has not heard of this, so it asks Paddle, which refuses.
    paddle.billing.cancel(subscriptionId, { effectiveFrom: 'immediately' });
    expect(await (await post('/cancel', subscriptionId)).json()).toEqual({ isRefusal: true });
    expect((await post('/webhooks/paddle/billing', '{}')).status).toBe(401);
  },
  180_000,
);
