import { spawn } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { freePort } from '../../scripts/free-port.mjs';
import { root } from '../../scripts/run.mjs';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { freshPostgresUrl, hasPostgres } from '../support/postgres.ts';
import { INSTALL_TIMEOUT_MS, installWithNpm, newFolder, outputOf, pack, readManifest } from './outside.ts';
import { paidEvent } from './paid-event.ts';

const API_TOKEN = 'packaging-3f9c1b7e5a2d48c6b0e7f1a9d3c5e8b2';
const WEBHOOK_SECRET = 'pdl_ntfset_01packaging0000000000000000_Zk3q8Wm1Tx6Vb9Rc2Ly5Hn7Jd4Fs0GaP';

/** The URL of a repository that holds the checkout as it is now, committed or not. */
async function commitCheckout() {
  const repository = newFolder();
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  const git = (...args) =>
    outputOf(root, 'git', [...identity, `--git-dir=${repository}`, `--work-tree=${root}`, ...args]);
  await outputOf(repository, 'git', ['init', '--bare']);
  await git('add', '--all');
  await git('commit', '--no-verify', '--message=Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

/** Starts the project's own `paddlock serve`, and returns its address once it is ready. */
async function serve(project, settings) {
  const port = await freePort();
  const server = spawn(join(project, 'node_modules/.bin/paddlock'), ['serve'], {
    cwd: project,
    stdio: ['ignore', 'ignore', 'inherit'],
    env: {
      PATH: process.env.PATH,
      PADDLOCK_PORT: String(port),
      PADDLOCK_API_TOKEN: API_TOKEN,
      PADDLE_ENVIRONMENT: 'sandbox',
      PADDLE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      ...settings,
    },
  });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill('SIGKILL');
    await exited;
  });
  const url = `http://127.0.0.1:${port}`;
  await Promise.race([
    vi.waitFor(async () => expect((await fetch(`${url}/readyz`)).status).toBe(200), 45_000),
    exited.then(([exitCode]) => expect.fail(`paddlock serve exited with ${exitCode}`)),
  ]);
  return url;
}

/** Makes a checkout, pays it by webhook, and returns the order as it then stands. */
async function sell(url) {
  const headers = { authorization: `Bearer ${API_TOKEN}`, 'content-type': 'application/json' };
  const item = { priceId: 'pri_01packaging000000000000000', quantity: 1, unitAmount: 4900 };
  const checkout = await fetch(`${url}/v1/checkouts`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ attemptId: 'attempt-7c41e9d2', account: 'acme', currency: 'USD', items: [item] }),
  });
  expect(checkout.status).toBe(201);
  const { order, customData } = await checkout.json();

  const body = JSON.stringify(paidEvent({ ...item, tax: 980, customData }));
  const timestamp = Math.floor(Date.now() / 1000);
  const digest = createHmac('sha256', WEBHOOK_SECRET).update(`${timestamp}:${body}`).digest('hex');
  const delivery = await fetch(`${url}/webhooks/paddle/billing`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'paddle-signature': `ts=${timestamp};h1=${digest}` },
    body,
  });
  expect(delivery.status).toBe(200);

  return (await fetch(`${url}/v1/orders/${order.id}`, { headers })).json();
}

it('depends on no workspace range, which npm cannot install', () => {
  expect(JSON.stringify(readManifest(root))).not.toContain('workspace:');
});

describe.each([
  ['its pack file', async () => (await pack())('paddlock')],
  ['a git URL', commitCheckout],
])('paddlock, installed by npm from %s', (_source, makeSpec) => {
  const paidOrder = { status: 'paid', account: 'acme', total: 5880, tax: 980 };
  let project: string;
  beforeAll(async () => {
    project = await installWithNpm([await makeSpec()]);
  }, INSTALL_TIMEOUT_MS);

  it('takes a payment on its default database', async () => {
    expect(await sell(await serve(project, {}))).toMatchObject(paidOrder);
    expect(existsSync(join(project, 'paddlock.db'))).toBe(true);
  });

  it.skipIf(!hasMysql)('takes a payment on MySQL', async () => {
    const url = await serve(project, { PADDLOCK_DATABASE_URL: await freshMysqlUrl() });
    expect(await sell(url)).toMatchObject(paidOrder);
  });

  it.skipIf(!hasPostgres)('takes a payment on PostgreSQL', async () => {
    const url = await serve(project, { PADDLOCK_DATABASE_URL: await freshPostgresUrl() });
    expect(await sell(url)).toMatchObject(paidOrder);
  });

  it('carries its own licence and those of the code it bundles', () => {
    const installed = (file) => readFileSync(join(project, 'node_modules/paddlock', file), 'utf8');
    expect(installed('LICENSE')).toContain('MIT');
    expect(installed('dist/THIRD-PARTY-LICENSES.txt')).toMatch(
      /Name: fastify\n.*?Permission is hereby granted/s,
    );
  });
});
