import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { findPromtool } from '../../scripts/programs.mjs';
import { openSite } from '../http/site.ts';
import { scratchFolder } from '../support/stores.ts';

const RULES = fileURLToPath(new URL('../../examples/prometheus/alerts.yml', import.meta.url));
const MINUTES = 25 * 60;
const level = (value) => `${value}+0x${MINUTES}`;
const RISING = `0+1x${MINUTES}`;
const webhooks = (outcome) => `paddlock_webhooks_total{provider="billing",outcome="${outcome}"}`;

const FAULTS = [
  [null, {}],
  ['PaddlockDown', { 'up{}': level(0) }],
  ['PaddlockStorageDown', { 'paddlock_storage_up{}': level(0) }],
  ['PaddlockWebhooksNotStored', { [webhooks('unavailable')]: RISING }],
  ['PaddlockWebhooksTurnedAway', { [webhooks('lock_timeout')]: RISING }],
  ['PaddlockBadSignatures', { 'paddlock_signature_failures_total{provider="billing"}': RISING }],
  ['PaddlockUnreadableEvent', { [webhooks('failed')]: RISING }],
  ['PaddlockNoWebhooks', { [webhooks('applied')]: level(7) }],
  ['PaddlockSaleWaiting', { 'paddlock_oldest_waiting_event_age_seconds{}': level(901) }],
  ['PaddlockNoticesLate', { 'paddlock_oldest_undelivered_notice_age_seconds{}': level(301) }],
];

it.skipIf(!findPromtool())(
  'each alert fires for its fault alone, on the series of a real scrape',
  async () => {
    const { get } = await openSite();
    const scraped = [...(await get('/metrics')).body.matchAll(/^(paddlock_\w+)(\{.*\})? (\S+)$/gm)];
    const healthy = {
      ...Object.fromEntries(scraped.map(([, name, labels = '{}', value]) => [name + labels, level(value)])),
      'up{}': level(1),
      [webhooks('applied')]: RISING,
    };
    const tests = FAULTS.map(([alert, fault]) => {
      expect(Object.keys(healthy)).toEqual(expect.arrayContaining(Object.keys(fault)));
      return {
        interval: '1m',
        input_series: Object.entries({ ...healthy, ...fault }).map(([series, values]) => ({
          series: series.replace('{', '{job="paddlock",'),
          values,
        })),
        promql_expr_test: [
          {
            expr: 'count by (alertname) (ALERTS{alertstate="firing"})',
            eval_time: alert === null || alert === 'PaddlockNoWebhooks' ? `${MINUTES}m` : '10m',
            exp_samples: alert === null ? [] : [{ labels: `{alertname="${alert}"}`, value: 1 }],
          },
        ],
      };
    });
    const file = join(scratchFolder(), 'alerts-test.yml');
    writeFileSync(file, JSON.stringify({ rule_files: [RULES], evaluation_interval: '2m', tests }));

    const { stdout, stderr } = spawnSync(findPromtool(), ['test', 'rules', file], { encoding: 'utf8' });

    expect(stdout + stderr).toContain('SUCCESS');
    expect(readFileSync(RULES, 'utf8').match(/(?<=alert: )\w+/g)).toEqual(
      FAULTS.flatMap(([name]) => name ?? []),
    );
  },
);
