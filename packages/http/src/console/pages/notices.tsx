import type { TrackedNotice } from '@paddlock/domain';
import type { VNode } from 'preact';
import { choice, field, pageQuery } from '../fields.ts';
import { done, redirectWith } from '../outcome.ts';
import { Card, Empty, Paged, StatusTabs, Table } from '../parts/blocks.tsx';
import { Deliveries, RetryNotice, SendAll } from '../parts/deliveries.tsx';
import { Page } from '../parts/layout.tsx';
import { IdLink, Status, Time } from '../parts/values.tsx';
import { plural } from '../parts/words.ts';
import { returnPath } from '../paths.ts';
import type { Routes } from '../visit.tsx';

const TABS = ['dead', 'pending', 'all'] as const;

const MEANINGS: Record<(typeof TABS)[number], string> = {
  dead: 'A notice dies when its handler has used up its attempts. Later ones about the same thing wait behind it.',
  pending: 'A notice is pending until each of its handlers has acknowledged it.',
  all: 'Each change to an order or subscription makes one notice for your app.',
};

export const noticeRoutes: Routes = (app, paddlock, show) => {
  app.get('/notices', async (request, reply) => {
    const tab = choice(request.query, 'status', TABS);
    const page = await paddlock.listNotices({
      status: tab === 'all' ? undefined : tab,
      ...pageQuery(request),
    });
    return show(
      reply,
      <Page
        title="Notices"
        section="Notices"
        lead={MEANINGS[tab]}
        aside={
          <div class="buttons">
            <SendAll />
            <StatusTabs page="/notices" all={TABS} current={tab} />
          </div>
        }
      >
        <Card>
          <Paged
            page={page}
            empty={
              <Empty title={tab === 'all' ? 'No notices yet' : `No ${tab} notices`}>
                {tab === 'dead'
                  ? 'Those that are still being tried are under Pending.'
                  : 'None is on its way.'}
              </Empty>
            }
          >
            <Table<TrackedNotice>
              rows={page.data}
              columns={{
                Notice: (notice) => (
                  <>
                    <code>{notice.type}</code>
                    <Deliveries of={notice} />
                  </>
                ),
                Status: ({ status }) => <Status of={status} />,
                About: subjectOf,
                Created: ({ createdAt }) => <Time at={createdAt} />,
                ...(page.data.some(({ status }) => status === 'dead') && {
                  Action: (notice: TrackedNotice) => <RetryNotice notice={notice} />,
                }),
              }}
            />
          </Paged>
        </Card>
      </Page>,
    );
  });

  app.post('/notices/retry', async ({ body }, reply) => {
    const { status } = await paddlock.retryNotice(field(body, 'id'));
    const text = status === 'pending' ? 'The notice is queued.' : `The notice is ${status}.`;
    return redirectWith(reply, {
      path: returnPath(field(body, 'back')),
      tone: status === 'dead' ? 'warn' : 'good',
      text,
    });
  });

  app.post('/notices/send-all', async ({ body }, reply) => {
    const { retried } = await paddlock.retryNotices();
    const path = returnPath(field(body, 'back'));
    if (retried > 0) {
      const text = `${plural(retried, 'notice')} will be sent now, in order, and those waiting behind will follow.`;
      return redirectWith(reply, done(path, text));
    }
    const text =
      (await paddlock.overview()).handlers.length === 0
        ? 'Nothing was sent, since your app has no handler. Set PADDLOCK_NOTIFY_URL.'
        : 'No notice is dead or put off. Any that are pending are on their way.';
    return redirectWith(reply, { path, tone: 'plain', text });
  });
};

function subjectOf(notice: TrackedNotice): VNode | string {
  if ('subscription' in notice) return <IdLink to="subscription" id={notice.subscription.id} />;
  return notice.order ? <IdLink to="order" id={notice.order.id} /> : '–';
}
