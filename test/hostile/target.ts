import { readFileSync } from 'node:fs';
import { Agent, type IncomingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { expect, onTestFinished } from 'vitest';
import { auditAt } from '../promo-night/audit.ts';
import { API_TOKEN, startService } from '../support/service.ts';
import { openSql } from '../support/sql.mjs';
import { freshDatabase, type StoreKind } from '../support/stores.ts';

export const MIB = 2 ** 20;
export const AUTHORIZED = { authorization: `Bearer ${API_TOKEN}`, 'content-type': 'application/json' };

const HEAP_CAP_MIB = 128;
/** The heap cap does not cover buffers, so the whole process has a cap too. */
const RESIDENT_CAP_MIB = 384;
const HANG_MS = 45_000;
const VERSIONED = ['orders', 'links', 'subscriptions'];
const UNVERSIONED = ['markers', 'cases', 'events', 'notices', 'deliveries'];

export interface Sending {
  readonly method?: string;
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body?: string | Buffer;
}

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

/** A real `paddlock serve` with default limits and capped memory, its database, and a fake Paddle. */
export async function startTarget(kind: StoreKind, seed: number) {
  const paddle = fakePaddle({ seed });
  await paddle.listen();
  const { url } = await freshDatabase(kind);
  const service = await startService(
    { ...paddle.env, PADDLOCK_DATABASE_URL: url, PADDLOCK_RECONCILE_MINUTES: '0' },
    { nodeArguments: [`--max-old-space-size=${HEAP_CAP_MIB}`] },
  );
  const sql = openSql(url);
  const agent = new Agent({ keepAlive: true });
  onTestFinished(async () => {
    agent.destroy();
    await Promise.all([sql.close(), paddle.close()]);
  });

  /** Rejects when the service hangs, or closes the connection without an answer. */
  function send({ method = 'POST', path, headers, body }: Sending): Promise<Answer> {
    const { hostname, port } = new URL(service.url);
    const options = { hostname, port, path, method, headers, agent, signal: AbortSignal.timeout(HANG_MS) };
    return new Promise((resolve, reject) => {
      const outgoing = request(options, (response) => {
        const { statusCode: status, headers } = response;
        text(response).then((answer) => {
          // As a proxy would: a connection that was refused in mid-upload is not used again.
          if (!outgoing.writableFinished) outgoing.destroy();
          resolve({ status, headers, body: answer });
        }, reject);
      });
      outgoing.on('error', reject).end(body);
    });
  }

  /** Changes when any row is added or removed, or any record is rewritten. */
  async function fingerprint() {
    const columns = [
      ...[...VERSIONED, ...UNVERSIONED].map((name) => `(SELECT COUNT(*) FROM paddlock_${name}) AS ${name}`),
      ...VERSIONED.map((name) => `(SELECT SUM(version) FROM paddlock_${name}) AS ${name}_versions`),
    ];
    return (await sql.query(`SELECT ${columns.join()}`))[0];
  }

  async function inboxIds(): Promise<Set<string>> {
    return new Set((await sql.query('SELECT id FROM paddlock_events')).map(({ id }) => String(id)));
  }

  /** Sends something that may well be refused. A refusal must be a 4xx that names its cause and writes nothing. */
  async function provoke(sending: Sending): Promise<Answer> {
    const before = await fingerprint();
    const answer = await send(sending);
    const story = `${sending.path.slice(0, 200)} answered ${answer.status} ${answer.body.slice(0, 500)}`;
    expect(answer.status, story).toBeLessThan(500);
    if (answer.status < 400) return answer;
    const problem = JSON.parse(answer.body);
    expect(problem, story).toMatchObject({ status: answer.status, detail: expect.stringMatching(/\w/) });
    // A refund that Paddle turns down stays in the ledger as failed.
    if (problem.refund?.status !== 'failed') expect(await fingerprint(), story).toEqual(before);
    return answer;
  }

  async function expectUnharmed() {
    expect((await service.get('/readyz')).status).toBe(200);
    expect(service.output.stderr).toBe('');
    if (process.platform === 'linux') {
      const [, peakKib] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${service.child.pid}/status`, 'utf8'));
      expect(peakKib / 1024).toBeLessThan(RESIDENT_CAP_MIB);
    }
    expect(await auditAt(url)).toMatchObject({ findings: [], busy: 0 });
  }

  return { paddle, service, url, sql, send, provoke, fingerprint, inboxIds, expectUnharmed };
}

export type Target = Awaited<ReturnType<typeof startTarget>>;
