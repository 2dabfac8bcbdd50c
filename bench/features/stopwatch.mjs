import { medianMs } from '../statistics.mjs';

export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** What each feature is given: a client, the fake Paddle behind it, and ways to time calls into `timesMs`. */
export function stopwatch(client, paddle) {
  const timesMs = new Map();
  const time = async (name, inputs, work, check) => timesMs.set(name, await medianMs(inputs, work, check));

  function requestOf({ events }, type) {
    const event = events.findLast((candidate) => candidate.type === type);
    const { path, headers, body } = paddle.sign(event);
    return { provider: event.provider, path, headers: new Headers(headers), body: Buffer.from(body) };
  }

  return {
    client,
    paddle,
    timesMs,
    time,
    deliver: (story, type) => client.deliver(requestOf(story, type)),
    /** Times the delivery of each story's last event of that type. `check` gets the story. */
    timeWebhooks: (name, type, stories, check) =>
      time(
        name,
        stories.map((story) => ({ story, request: requestOf(story, type) })),
        ({ request }) => client.deliver(request),
        (_reply, { story }) => check(story),
      ),
    orderOf: async (transactionId) => (await client.listOrders({ transactionId })).data[0],
  };
}
