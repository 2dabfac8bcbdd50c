import type { DeliveryOutcome, HourOfDeliveries } from '@paddlock/domain';
import type { VNode } from 'preact';
import { Table } from './blocks.tsx';
import { number, timeOfDay } from './words.ts';

const SERIES: readonly (readonly [DeliveryOutcome, string])[] = [
  ['applied', 'Applied'],
  ['repeated', 'Duplicate'],
  ['ignored', 'Ignored'],
  ['waiting', 'Waiting'],
  ['failed', 'Failed'],
];
const TOP = 10;
const BASELINE = 180;
const GRID_STEPS = 4;

const totalOf = (hour: HourOfDeliveries): number =>
  SERIES.reduce((total, [outcome]) => total + hour[outcome], 0);

/** The smallest round step at which the grid covers the tallest bar. */
function gridStep(tallest: number): number {
  const least = Math.max(1, tallest / GRID_STEPS);
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].map((factor) => factor * magnitude);
  return steps.find((step) => step >= least && Number.isInteger(step)) as number;
}

export function Legend(): VNode {
  return (
    <ul class="legend">
      {SERIES.map(([outcome, name]) => (
        <li class={outcome}>{name}</li>
      ))}
    </ul>
  );
}

/** Widths are percentages and there is no view box, so the bars stretch and the text does not. */
export function Chart({ hours }: { hours: readonly HourOfDeliveries[] }): VNode {
  const step = gridStep(Math.max(...hours.map(totalOf)));
  const heightOf = (count: number): number => (count / (step * GRID_STEPS)) * (BASELINE - TOP);
  const across = (slots: number): string => `${((100 * slots) / hours.length).toFixed(2)}%`;
  return (
    <div class="chart">
      <svg
        width="100%"
        height={BASELINE + 24}
        role="img"
        aria-label="Webhook deliveries in each of the last 24 hours"
      >
        {Array.from({ length: GRID_STEPS + 1 }, (_, line) => {
          const y = BASELINE - heightOf(line * step);
          return (
            <>
              <line x1="0" x2="100%" y1={y} y2={y} />
              <text x={-8} y={y + 4} text-anchor="end">
                {(line * step).toLocaleString('en', { notation: 'compact', maximumFractionDigits: 1 })}
              </text>
            </>
          );
        })}
        {hours.map((hour, index) => {
          const present = SERIES.filter(([outcome]) => hour[outcome] > 0);
          let y = BASELINE;
          return (
            <g>
              <title>
                {[
                  timeOfDay(hour.startsAt),
                  ...present.map(([outcome, name]) => `${name}: ${number(hour[outcome])}`),
                ].join('\n')}
              </title>
              {present.map(([outcome]) => {
                // One failure among thousands must still show.
                const height = Math.max(2, heightOf(hour[outcome]));
                y -= height;
                return (
                  <rect class={outcome} x={across(index + 0.16)} width={across(0.68)} y={y} height={height} />
                );
              })}
              {index % 4 === 1 && (
                <text x={across(index + 0.5)} y={BASELINE + 19} text-anchor="middle">
                  {timeOfDay(hour.startsAt)}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <details>
        <summary>Show as a table</summary>
        <Table
          rows={hours}
          columns={{
            Hour: ({ startsAt }) => timeOfDay(startsAt),
            ...Object.fromEntries(
              SERIES.map(([outcome, name]) => [name, (hour: HourOfDeliveries) => number(hour[outcome])]),
            ),
          }}
        />
      </details>
    </div>
  );
}
