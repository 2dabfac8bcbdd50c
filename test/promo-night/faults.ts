import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '../simulation/world/dice.ts';
import type { Crowd } from './crowd.ts';
import type { ClusterName, Database } from './database.ts';
import { type Fleet, type Flight, isAccepted, PROCESS_COUNT } from './fleet.ts';
import { cameTrue, PATIENCE_MS } from './patience.ts';
import type { Subject } from './subjects.ts';

/** Buyers who arrive together just before a fault, so that it has something to hit. */
export const SURGE = 8;
const DOWN_MS = 500;
/** How far behind a lagging replica is when it is promoted. */
const LAG_MS = 1000;

export interface Stage {
  readonly database: Database;
  readonly fleet: Fleet;
  readonly crowd: Crowd;
  readonly subject: Subject;
  readonly dice: Dice;
}

interface Blow {
  readonly startedAtMs: number;
  readonly flights: readonly Flight[];
  readonly lockHolders?: number;
  readonly lostFromMs?: number;
  /** Makes a cluster whole again, while it serves. */
  mend?(): Promise<void>;
}

export interface Strike {
  readonly fault: FaultName;
  readonly startedAtMs: number;
  readonly endedAtMs: number;
  /** Requests that were sent in full before the blow, and had no answer yet. */
  readonly inFlight: number;
  /** Those of them that then failed. */
  readonly broken: number;
  /** Connections killed halfway through a commit, while the server said that they held a lock. */
  readonly lockHolders: number;
  /** What the database had committed between this time and the blow is gone. */
  readonly lostFromMs?: number;
  /** A request failed, or one lost its lock: Paddlock may finish that one on another connection. */
  readonly hit: boolean;
}

/** Each resolves when its fault has ended. */
type Faults = Record<string, (stage: Stage) => Promise<Blow>>;

const PROCESS_FAULTS = {
  'kill -9 a process': (stage) => killProcesses(stage, [stage.dice.pick([0, 1, 2])]),
  'kill -9 every process': (stage) => killProcesses(stage, [...Array(PROCESS_COUNT).keys()]),
} satisfies Faults;
const SERVER_FAULTS = {
  'kill lock connections': killConnections,
  'kill -9 the database': killDatabase,
} satisfies Faults;
const CLUSTER_FAULTS = {
  galera: {
    'kill -9 a member': (stage) => strikeCluster(stage, (galera) => galera.kill(stage.dice.pick([0, 1, 2]))),
    'cut a member off': (stage) =>
      strikeCluster(stage, (galera) => galera.cutOff(stage.dice.pick([0, 1, 2]))),
  },
  postgres: {
    'promote a synchronous replica': (stage) => strikeCluster(stage, (postgres) => postgres.failOver()),
    'promote a lagging replica': promoteLaggingReplica,
  },
} satisfies Record<ClusterName, Faults>;
const FAULTS = { ...PROCESS_FAULTS, ...SERVER_FAULTS, ...CLUSTER_FAULTS.galera, ...CLUSTER_FAULTS.postgres };

export type FaultName = keyof typeof FAULTS;

/** On a cluster no process is killed, since Paddlock must recover there with no restart. */
export function faultsFor({ server, cluster }: Database): FaultName[] {
  return Object.keys(cluster ? CLUSTER_FAULTS[cluster] : { ...PROCESS_FAULTS, ...(server && SERVER_FAULTS) });
}

export async function strike(fault: FaultName, stage: Stage): Promise<Strike> {
  const { startedAtMs, flights, lockHolders = 0, lostFromMs, mend } = await FAULTS[fault](stage);
  const endedAtMs = Date.now();
  const replies = await Promise.all(flights.map(({ reply }) => reply));
  const broken = replies.filter((reply) => !isAccepted(reply)).length;
  const hit = broken > 0 || (lockHolders > 0 && flights.length > 0);
  await mend?.();
  return { fault, startedAtMs, endedAtMs, inFlight: flights.length, broken, lockHolders, lostFromMs, hit };
}

/** Resolves part of the way through a surge's webhooks, just as one has been written to one of `nodes`. */
function midSurge({ fleet, crowd, dice }: Stage, nodes?: readonly number[]): Promise<void> {
  return new Promise((resolve) => {
    let webhooksLeft = dice.pick([2, 4, 6, 8]);
    const finish = () => {
      clearTimeout(timer);
      fleet.off('flight', count);
      resolve();
    };
    const count = ({ node, isWebhook }: Flight) => {
      if (isWebhook && (nodes?.includes(node) ?? true) && --webhooksLeft === 0) finish();
    };
    const timer = setTimeout(finish, PATIENCE_MS);
    fleet.on('flight', count);
    crowd.surge(SURGE);
  });
}

function blowTo(fleet: Fleet, nodes?: readonly number[]): Blow {
  const flights = [...fleet.flights].filter(({ node }) => nodes?.includes(node) ?? true);
  return { startedAtMs: Date.now(), flights };
}

async function killProcesses(stage: Stage, nodes: readonly number[]): Promise<Blow> {
  const { fleet } = stage;
  await midSurge(stage, nodes);
  const blow = blowTo(fleet, nodes);
  await Promise.all(nodes.map((node) => fleet.kill(node)));
  await sleep(DOWN_MS);
  await Promise.all(nodes.map((node) => fleet.start(node)));
  return blow;
}

async function killDatabase(stage: Stage): Promise<Blow> {
  await midSurge(stage);
  const blow = blowTo(stage.fleet);
  await stage.database.server.kill();
  await sleep(DOWN_MS);
  await stage.database.server.restart();
  return blow;
}

async function strikeCluster(stage: Stage, harm: (cluster) => Promise<Blow['mend']>): Promise<Blow> {
  await midSurge(stage);
  const blow = blowTo(stage.fleet);
  return { ...blow, mend: await harm(stage.database.server) };
}

async function promoteLaggingReplica(stage: Stage): Promise<Blow> {
  const lostFromMs = Date.now();
  await stage.database.server.stopReplicating();
  // Other buyers may have finished by now, and a failover that lost no sale would prove nothing.
  const { purchases } = stage.crowd;
  const first = purchases.length;
  stage.crowd.surge(1);
  await Promise.all([sleep(LAG_MS), cameTrue(() => purchases[first]?.deliveries.length !== 0)]);
  return { ...(await strikeCluster(stage, (postgres) => postgres.failOver())), lostFromMs };
}

/** Whether an answer given at this time may rest on a commit that a failover then lost. */
export function wasLost(strikes: readonly Strike[], answeredAtMs: number): boolean {
  return strikes.some(({ lostFromMs, endedAtMs }) => answeredAtMs >= lostFromMs && answeredAtMs <= endedAtMs);
}

/** A lock is held for a millisecond or so. Barring one table stops payments halfway, with their locks held. */
async function killConnections({ database, fleet, crowd, subject }: Stage): Promise<Blow> {
  const { victims } = database.server;
  const unbar = await victims.bar(subject.grantTable);
  try {
    crowd.surge(SURGE);
    let halfway = [];
    await cameTrue(async () => {
      halfway = await victims.waitingToInsert();
      return halfway.length > 0;
    });
    const holders = await victims.holdingLocks();
    const blow = blowTo(fleet);
    await Promise.all([...new Set([...halfway, ...holders])].map(victims.kill));
    return { ...blow, lockHolders: halfway.filter((id) => holders.includes(id)).length };
  } finally {
    await unbar();
  }
}
