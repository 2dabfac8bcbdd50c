import type { TrackedNotice } from '@paddlock/domain';
import type { VNode } from 'preact';
import { choice, field, pageQuery } from '../fields.ts';
import { Card, Empty, Pager, StatusTabs, Table } from '../parts/blocks.tsx';
import { Deliveries, RetryNotice } from '../parts/deliveries.tsx';
import { Page } from '../parts/layout.tsx';
import { IdLink, Status, Time } from '../parts/values.tsx';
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
    const { data, next } = await paddlock.listNotices({
      status: tab === 'all' ? undefined : tab,
      ...pageQuery(request),
    });
    return show(
      reply,
      <Page
        title="Notices"
        section="Notices"
        lead={MEANINGS[tab]}
        aside={<StatusTabs page="/notices" all={TABS} current={tab} />}
      >
        <Card>
          <Table<TrackedNotice>
            rows={data}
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
              ...(data.some(({ status }) => status === 'dead') && {
                Action: (notice: TrackedNotice) => <RetryNotice notice={notice} />,
              }),
            }}
            empty={
              <Empty title={tab === 'all' ? 'No notices yet' : `No ${tab} notices`}>
                Nothing here needs you.
              </Empty>
            }
          />
          <Pager next={next} />
        </Card>
      </Page>,
    );
  });

  app.post('/notices/retry', async ({ body }, reply) => {
    await paddlock.retryNotice(field(body, 'id'));
    return reply.redirect(returnPath(field(body, 'back'), 'notice-queued'), 303);
  });
};

function subjectOf(notice: TrackedNotice): VNode | string {
  if ('subscription' in notice) return <IdLink to="subscription" id={notice.subscription.id} />;
  return notice.order ? <IdLink to="order" id={notice.order.id} /> : '–';
}
