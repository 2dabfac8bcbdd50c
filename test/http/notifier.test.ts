import { httpNotifier } from '@paddlock/http';
import { expect, test } from 'vitest';
import { noticeInbox, NOTIFY_SECRET as secret } from '../support/notice-inbox.ts';

const notice = { id: 'ntc_1', type: 'order.paid', sequence: 1, order: { account: 'Zoë 😀' } };

test('notices verify as Standard Webhooks, and share a connection', async () => {
  const inbox = await noticeInbox();
  const notify = httpNotifier({ url: inbox.url, secret });
  for (let count = 0; count < 3; count++) await notify(notice);
  expect(inbox).toMatchObject({ notices: [notice, notice, notice], connections: 1 });
});

test.each([302, 307, 404, 500])('a %i is a failure, and leads nowhere else', async (status) => {
  const inbox = await noticeInbox((response) => response.writeHead(status, { location: '/moved' }).end());
  await expect(httpNotifier({ url: inbox.url, secret })(notice)).rejects.toThrow(`answered ${status}`);
  expect(inbox.notices).toHaveLength(1);
});

test('the signal ends a post that hangs, and the error holds nothing of the URL', async () => {
  const controller = new AbortController();
  const { url } = await noticeInbox(() => controller.abort());
  const posting = httpNotifier({ url: `${url}?key=hidden`, secret })(notice, controller);
  await expect(posting).rejects.toThrow(/^Could not post to the notice URL: The operation was aborted$/);
});
