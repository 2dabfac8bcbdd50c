import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import {
  createPaddlock,
  movableClock,
  type Paddlock,
  type PaddlockOptions,
  type Store,
  silentLogger,
} from '@paddlock/domain';
import { onTestFinished } from 'vitest';
import { providersOf } from './providers.ts';
import { freshDatabase, type StoreKind } from './stores.ts';

type FakePaddle = ReturnType<typeof fakePaddle>;
type FakeEvent = FakePaddle['events'][number];

export interface NodeOptions extends Partial<PaddlockOptions> {
  /** Puts faults or barriers between the node and its store. */
  wrapStore?(store: Store): Store;
}

interface ShopOptions extends NodeOptions {
  /** For every node, since a database allows only one. */
  accountField?: string;
}

/** A seller for one test: a fresh database, a fake Paddle, a clock that stands still, and one node. */
export async function openShop(kind: StoreKind, { accountField, ...options }: ShopOptions = {}) {
  const clock = movableClock();
  const paddle = fakePaddle({ clock, seed: 1 });
  const database = await freshDatabase(kind, clock);
  let attempts = 0;

  function openNode({ wrapStore = (store) => store, ...overrides }: NodeOptions = {}): Paddlock {
    const node = createPaddlock({
      store: wrapStore(database.open()),
      providers: providersOf(paddle, clock, accountField),
      clock,
      logger: silentLogger,
      // It would bring in the events that a test is holding back.
      reconcileEveryMs: 0,
      ...overrides,
    });
    onTestFinished(() => node.close());
    return node;
  }

  const paddlock = openNode(options);

  /** One signed delivery. */
  function receive(event: FakeEvent, node = paddlock) {
    const { headers, body } = paddle.sign(event);
    const lookUp = new Headers(headers);
    return node.receiveWebhook(event.provider, {
      body: Buffer.from(body),
      header: (name) => lookUp.get(name),
    });
  }

  return {
    clock,
    paddle,
    database,
    paddlock,
    openNode,
    receive,

    /** Delivers a story's events one after another, and returns the story. */
    async deliver<Story extends { events: readonly FakeEvent[] } | readonly FakeEvent[]>(
      story: Story,
      node = paddlock,
    ) {
      for (const event of 'events' in story ? story.events : story) await receive(event, node);
      return story;
    },

    /** A checkout for one of a price, in USD, for the account `ada`, unless told otherwise. */
    checkout(priceId: string, changes: Partial<Parameters<Paddlock['checkout']>[0]> = {}) {
      attempts += 1;
      const items = [{ priceId, quantity: 1 }];
      return paddlock.checkout({
        attemptId: `attempt-${attempts}`,
        account: 'ada',
        currency: 'USD',
        items,
        ...changes,
      });
    },

    async noticeTypes(subject: { orderId: string } | { subscriptionId: string }) {
      return (await paddlock.listNotices({ ...subject, limit: 1000 })).data.map(({ type }) => type);
    },
  };
}

export type Shop = Awaited<ReturnType<typeof openShop>>;
