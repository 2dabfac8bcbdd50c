import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { HOUR_MS, messageOf } from '@paddlock/domain/ports';
import { createLogger } from '@paddlock/http';
import { printProgress, printResult } from '../output.ts';
import { loadSettings } from '../settings.ts';
import { type DevRun, startOnSomePort, wayIn } from './dev-service.ts';
import { pastDay } from './past-day.ts';
import { shopPages, stockShop } from './shop.ts';
import { type Act, describeAct, SUBSCRIBER, showcase } from './showcase.ts';
import { LaggingClock, Stage } from './stage.ts';

const RELAY_EVERY_MS = 500;

export async function runDemo(run: DevRun): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'paddlock-dev-'));
  try {
    await runIn(folder, run);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function runIn(folder: string, { variables, options, generatedToken, stopped }: DevRun): Promise<void> {
  const stop = new AbortController();
  stopped.then(() => stop.abort());
  const clock = new LaggingClock();
  const paddle = fakePaddle({
    clock,
    autoApproveRefunds: true,
    webhookSecret: `pdl_ntfset_${randomBytes(24).toString('hex')}`,
  });
  // No other setting is taken over: made-up sales must reach neither the user's database nor their app.
  const demoVariables = {
    PADDLOCK_PORT: variables.PADDLOCK_PORT,
    PADDLOCK_LOG_LEVEL: variables.PADDLOCK_LOG_LEVEL ?? 'warn',
    PADDLOCK_DATABASE_URL: `sqlite:${join(folder, 'paddlock.db')}`,
    PADDLOCK_API_TOKEN: generatedToken,
    PADDLE_ENVIRONMENT: variables.PADDLE_ENVIRONMENT ?? 'sandbox',
  };
  const logger = createLogger('silent');
  const providers = [paddleBilling({ ...paddle.billingOptions, clock })];
  const plans = stockShop(paddle.billing);
  const service = await startOnSomePort(demoVariables, {
    clock,
    logger,
    providers,
    plans,
    handlerAttempts: 3,
  });
  try {
    printProgress('Playing a day of sales on a fake Paddle…');
    const stage = new Stage(paddle, service.paddlock, service.url);
    const acts = await playHistory(stage, clock, stop.signal);
    if (stop.signal.aborted) return;
    // Silent until now, since the day's failures were staged.
    Object.assign(logger, { level: loadSettings(demoVariables).PADDLOCK_LOG_LEVEL });
    const { text, ...entry } = wayIn(service, generatedToken, `/v1/accounts/${SUBSCRIBER}/entitlements`);
    const shop = `${await paddle.listen(0, shopPages(service))}/shop`;
    const paragraphs = [
      '\nThe last few, with each webhook sent three times, shuffled and racing:',
      ...acts.map(describeAct),
      text,
      `Buy a plan yourself, then find it in the console:\n\nShop      ${shop}`,
      'Ctrl-C stops it and deletes its database.',
    ];
    printResult(options, { mode: 'demo', ...entry, shop, acts }, paragraphs.join('\n\n'));

    // What is done in the console or the shop gets its webhooks too.
    while (await sleep(RELAY_EVERY_MS, true, { signal: stop.signal }).catch(() => false)) {
      await stage
        .deliver()
        .catch((error: unknown) => logger.warn({ cause: messageOf(error) }, 'Will deliver again'));
    }
  } finally {
    await service.close();
    await paddle.close();
  }
}

async function playHistory(stage: Stage, clock: LaggingClock, stop: AbortSignal): Promise<Act[]> {
  const { paddlock } = stage;
  const unreachableAccounts = new Set<string>();
  paddlock.on('*', 'licences', (notice) => {
    if (notice.type === 'order.paid' && unreachableAccounts.has(notice.order.account))
      throw new Error('The licence server answered 503');
  });
  const acts: Act[] = [];
  const scenes = [...pastDay(stage, (account) => unreachableAccounts.add(account)), ...showcase(stage, acts)];

  // Deferred work runs between the scenes, so that the clock never jumps in the middle of it.
  await paddlock.stop();
  for (const { hoursAgo, play } of scenes.sort((a, b) => b.hoursAgo - a.hoursAgo)) {
    if (stop.aborted) return acts;
    clock.lagMs = Math.round(hoursAgo * HOUR_MS);
    await play();
    await stage.deliver({ duplicates: 0.15 });
    await paddlock.runDue();
  }
  // So that a retry of the dead notice gets through.
  unreachableAccounts.clear();
  paddlock.start();
  return acts;
}
