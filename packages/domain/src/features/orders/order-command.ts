import type { Engine } from '../../engine/engine.ts';
import { recordAction } from '../../model/action.ts';
import { orderKey } from '../../model/keys.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Books } from '../../rules/books.ts';
import { bookedOrder } from '../../rules/orders/commands.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import type { ActionInput } from '../../values/input.ts';
import { actionInput, idInput, parseInput } from '../../values/input.ts';

/** Makes the operation that applies a person's command to an order, and notes it if it changed anything. */
export function orderCommand(
  engine: Engine<Books>,
  action: string,
  apply: (order: OrderRecord, books: Books) => boolean,
): (id: string, by?: ActionInput) => Promise<Order> {
  return async (given, input = {}) => {
    const id = parseInput(idInput, given, 'id');
    const by = parseInput(actionInput, input);
    return engine.change({
      keys: [orderKey(id)],
      decide(books) {
        const order = bookedOrder(books, id);
        if (apply(order, books)) recordAction(order, books.now, action, by);
        return order;
      },
      answer: (order) => viewOrder(order),
    });
  };
}
