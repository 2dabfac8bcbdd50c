import type { Timeline, TimelineEntry } from '@paddlock/domain';
import type { ComponentChildren, VNode } from 'preact';
import { eventPath } from '../paths.ts';
import { Card, Empty } from './blocks.tsx';
import { Deliveries, RetryNotice } from './deliveries.tsx';
import { Status } from './values.tsx';
import { date, label, plainNote } from './words.ts';

interface Telling {
  readonly source: 'paddle' | 'paddlock' | 'app' | 'person';
  readonly headline: ComponentChildren;
  readonly detail?: ComponentChildren;
}

export function TimelineCard({ entries, truncated }: Timeline): VNode {
  return (
    <Card title="Timeline" aside={truncated && <small>Only the newest events and notices are shown</small>}>
      {entries.length === 0 && (
        <Empty title="Nothing yet">Events, notices and actions will appear here.</Empty>
      )}
      <ol class="timeline">
        {entries.map((entry, index) => {
          const { source, headline, detail } = tell(entry);
          const day = date(entry.at);
          const previous = entries[index - 1];
          return (
            <>
              {(previous === undefined || date(previous.at) !== day) && <li class="day">{day}</li>}
              <li class={source}>
                <time dateTime={entry.at} title={entry.at}>
                  {entry.at.slice(11, 19)}
                </time>
                <div>
                  <p>{headline}</p>
                  {detail && <div class="detail">{detail}</div>}
                </div>
              </li>
            </>
          );
        })}
      </ol>
    </Card>
  );
}

function tell(entry: TimelineEntry): Telling {
  switch (entry.kind) {
    case 'checkout':
      return {
        source: 'app',
        headline: (
          <>
            <b>Your app</b> began the checkout
          </>
        ),
      };
    case 'action':
      return {
        source: 'person',
        headline: (
          <>
            <b>
              <bdi>{entry.actor}</bdi>
            </b>{' '}
            {entry.action}
            {entry.move && ` from ${entry.move.from} to ${entry.move.to}`}
          </>
        ),
        detail: entry.note && <q>{entry.note}</q>,
      };
    case 'event': {
      const { id, type, status, note } = entry.event;
      return {
        source: 'paddle',
        headline: (
          <>
            <b>Paddle</b> sent{' '}
            <a class="id" href={eventPath(id)}>
              {type}
            </a>{' '}
            {status !== 'applied' && <Status of={status} />}
          </>
        ),
        detail: plainNote(note),
      };
    }
    case 'case_opened':
      return {
        source: 'paddlock',
        headline: (
          <>
            <b>Paddlock</b> opened a case: {label(entry.case.kind)}
          </>
        ),
        detail: entry.case.detail,
      };
    case 'case_closed':
      return {
        source: 'paddlock',
        headline: (
          <>
            <b>Paddlock</b> closed a case: {label(entry.case.kind)}
          </>
        ),
      };
    case 'notice': {
      const { notice } = entry;
      const wasTold =
        notice.status === 'delivered' && notice.deliveries.some(({ deliveredAt }) => deliveredAt);
      const verb = wasTold
        ? 'was told'
        : notice.status === 'delivered'
          ? 'has no handler for'
          : notice.status === 'skipped'
            ? 'was not told'
            : 'has yet to hear';
      return {
        source: 'app',
        headline: (
          <>
            <b>Your app</b> {verb} <code>{notice.type}</code>{' '}
            {notice.status !== 'delivered' && <Status of={notice.status} />}
          </>
        ),
        detail: (
          <>
            <Deliveries of={notice} />
            <RetryNotice notice={notice} />
          </>
        ),
      };
    }
  }
}
