import { type Paddlock, PaddlockError } from '@paddlock/domain';
import { backOffMs, HOUR_MS, SECOND_MS } from '@paddlock/domain/ports';
import { Database } from './database.ts';
import { SimulatedNode } from './node.ts';
import type { World } from './world.ts';

const MOST_TRIES = 200;

export type Request<Result> = (paddlock: Paddlock) => Promise<Result>;

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof PaddlockError && codes.includes(error.code);
}

/** For `catch`: these errors are answers that the caller expects, and any other fails the run. */
export const tolerate =
  (...codes: string[]) =>
  (error: unknown): null => {
    if (hasCode(error, ...codes)) return null;
    throw error;
  };

export const PASSING = ['unavailable', 'lock_timeout', 'provider_unavailable', 'provider_refused'];

/** Several nodes behind a load balancer, with a supervisor that restarts them. */
export class Cluster {
  readonly nodes: SimulatedNode[] = [];
  readonly database: Database;
  private readonly world: World;
  private readonly setUp: (node: SimulatedNode) => void;

  constructor(world: World, setUp: (node: SimulatedNode) => void) {
    this.world = world;
    this.setUp = setUp;
    this.database = new Database(world);
    for (let slot = world.dice.whole(2, 4) - 1; slot >= 0; slot--) this.boot(slot);
  }

  once<Result>(request: Request<Result>): Promise<Result> {
    return this.world.dice.pick(this.nodes).serve(request);
  }

  /** Asks again, as a careful caller does, until there is a definite answer other than null. */
  async insist<Result>(request: Request<Result | null>): Promise<Result> {
    for (let attempt = 1; attempt <= MOST_TRIES; attempt++) {
      const answer = await this.once(request).catch(tolerate(...PASSING));
      if (answer !== null) return answer;
      await this.world.clock.sleep(backOffMs(attempt, 50, 6 * HOUR_MS));
    }
    throw new Error(`No answer after ${MOST_TRIES} tries of ${request}`);
  }

  private boot(slot: number): void {
    const { world } = this;
    const restart = () =>
      world.spawn(world.clock.sleep(world.dice.scale(10, 10 * SECOND_MS)).then(() => this.boot(slot)));
    this.nodes[slot] = new SimulatedNode(world, this.database, restart);
    this.setUp(this.nodes[slot]);
  }
}
