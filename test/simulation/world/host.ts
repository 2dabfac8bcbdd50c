import type { Notice } from '@paddlock/domain';
import type { SimulatedNode } from './node.ts';
import type { World } from './world.ts';

const HANDLERS = [
  ['*', 'mirror'],
  ['subscription.renewed', 'licence'],
] as const;

export const HANDLER_KEYS = HANDLERS.map(([type, name]) => `${type}:${name}`);

/** The seller's application: its handlers, and all that each has handled, in order. */
export class Host {
  readonly heard = { mirror: [] as Notice[], licence: [] as Notice[] };
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  listenOn(node: SimulatedNode): void {
    const { faults, trace, dice } = this.world;
    for (const [type, name] of HANDLERS) {
      node.paddlock.on(type, name, async (notice) => {
        await node.sleep(dice.fraction() * 5);
        if (faults.strikes('hanging handler')) await new Promise(() => {});
        const fails = faults.strikes('failing handler');
        if (fails && dice.chance(0.5)) throw new Error('The handler failed before its work');
        this.heard[name].push(notice);
        trace.count('notices', notice.id);
        if (fails) throw new Error('The handler failed after its work');
        if (faults.strikes('crash in a handler')) await node.crash();
      });
    }
  }
}

/** What a host is left with when it follows the docs: it drops an id that it has had, and a lower sequence. */
export function acceptedOf(heard: readonly Notice[]): Notice[] {
  const accepted: Notice[] = [];
  for (const notice of heard) {
    if (accepted.every(({ id, sequence }) => id !== notice.id && sequence <= notice.sequence))
      accepted.push(notice);
  }
  return accepted;
}
