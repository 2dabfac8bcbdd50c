import { intercept } from '../simulation/intercept.ts';

export function down() {
  throw new Error('The mail server is down');
}

/** Each is a sale of its own, with one notice. */
export function sell({ paddle, receive, paddlock }, count, node = paddlock) {
  const buy = () => paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
  const completed = () => buy().events.find(({ type }) => type === 'transaction.completed');
  return Promise.all(Array.from({ length: count }, () => receive(completed(), node)));
}

/** Fails every handler's attempt until the next wait is over half an hour. */
export async function failForLong({ paddlock, clock }) {
  for (let attempt = 0; attempt < 12; attempt++) {
    if (attempt > 0) clock.advance(1000 * 2 ** (attempt - 1));
    await paddlock.runDue();
  }
}

/** A node whose store stops answering once `kill` is called. */
export function killableNode({ openNode }) {
  let dead = false;
  const node = openNode({
    wrapStore: (store) =>
      intercept(store, ({ name, proceed }) =>
        dead && name !== 'close' ? Promise.reject(new Error('Dead')) : proceed(),
      ),
  });
  return { node, kill: () => (dead = true) };
}
