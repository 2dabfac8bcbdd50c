import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';

export interface Licence {
  readonly heardAtMs: number;
  readonly total: number;
  readonly tax: number;
}

/**
 * The seller's app. It issues one licence for each `order.paid` id, so a repeated id is harmless.
 *
 * It has a thread of its own. Node accepts one connection at each turn of its event loop, so on the
 * crowd's busy loop a backlog of notices would time out, and the night would measure its own harness.
 */
export async function startHost() {
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const { port1: received, port2: reports } = new MessageChannel();
  const thread = new Worker(new URL('host-thread.mjs', import.meta.url), {
    workerData: { secret, reports },
    transferList: [reports],
    execArgv: [],
  });
  const [port] = await once(thread, 'message');
  /** By attempt id, then by notice id. */
  const licences = new Map<string, Map<string, Licence>>();
  const counts = { repeats: 0, forged: 0 };

  function note({ id, attemptId, licence }): void {
    const issued = licences.get(attemptId) ?? new Map();
    licences.set(attemptId, issued);
    if (issued.has(id)) counts.repeats += 1;
    else issued.set(id, licence);
  }

  function readReports(): void {
    for (let next = receiveMessageOnPort(received); next; next = receiveMessageOnPort(received)) {
      if (next.message.forged) counts.forged += 1;
      else note(next.message);
    }
  }

  return {
    env: { PADDLOCK_NOTIFY_URL: `http://127.0.0.1:${port}/notices`, PADDLOCK_NOTIFY_SECRET: secret },
    get heard() {
      readReports();
      return counts;
    },
    licencesFor(attemptId: string): Licence[] {
      readReports();
      return [...(licences.get(attemptId)?.values() ?? [])];
    },
    stop: () => thread.terminate(),
  };
}

export type Host = Awaited<ReturnType<typeof startHost>>;
