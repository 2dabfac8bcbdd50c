import { setTimeout as sleep } from 'node:timers/promises';
import type { Destination } from '../delivery.ts';
import { type FakePaddle, type FakePaddleOptions, fakePaddle } from '../fake-paddle.ts';
import { type Catalogue, stock } from './catalogue.ts';
import { Relay } from './relay.ts';
import { LeadingClock } from './shared-clock.ts';
import { type Advance, Steering } from './steering.ts';

const LOOK_EVERY_MS = 50;

export interface ServeOptions extends Omit<FakePaddleOptions, 'clock'> {
  /** Where webhooks go. A URL without a path gets Paddlock's route. */
  readonly to: Destination;
  /** Default: a free one. */
  readonly port?: number | undefined;
  readonly catalogue?: Catalogue | undefined;
}

export interface ServedPaddle {
  readonly url: string;
  /** The `PADDLE_*` settings for the app. */
  readonly env: Record<string, string>;
  readonly paddle: FakePaddle;
  /** Moves the time on and plays what falls due. Resolves once its webhooks have been tried. */
  advance(input: Advance): Promise<void>;
  close(): Promise<void>;
}

/** A fake Paddle that runs by itself: it listens, renews on time, sends its webhooks, and can be steered over HTTP. */
export async function serveFakePaddle({
  to,
  port,
  catalogue = {},
  ...options
}: ServeOptions): Promise<ServedPaddle> {
  const clock = new LeadingClock();
  const paddle = fakePaddle({
    // Fixed, so that an app's settings outlive a restart of the fake.
    apiKey: 'pdl_sdbx_apikey_fake',
    webhookSecret: 'pdl_ntfset_fake',
    autoApproveRefunds: true,
    ...options,
    clock,
  });
  stock(paddle.billing, catalogue);
  const relay = new Relay(paddle, clock, typeof to === 'string' ? new URL(to) : to);
  const steering = new Steering(paddle, clock, relay);
  const url = await paddle.listen(port, steering.pages);

  let open = true;
  const running = (async () => {
    while (open) {
      if (relay.rested) await steering.advance({ days: 0 });
      await sleep(LOOK_EVERY_MS);
    }
  })();
  return {
    url,
    env: paddle.env,
    paddle,
    advance: (input) => steering.advance(input),
    async close() {
      open = false;
      await running;
      await paddle.close();
    },
  };
}
