import { DAY_MS } from '@paddlock/domain/ports';
import { maybeTakeMoneyBack } from './money-back.ts';
import { atPaddle, type Sale, type Stage } from './sale.ts';

export const INVOICE_STORIES = ['invoice paid', 'invoice overdue', 'invoice canceled'];

/** An invoice is paid or canceled, in time or long after its grace, or stays open for good. */
export async function collectInvoice(stage: Stage, sale: Sale, id: string): Promise<void> {
  const { dice, clock, paddle } = stage.world;
  const { billing } = paddle;
  const termsMs = billing.transactions.get(id).termsDays * DAY_MS;
  if (dice.chance(0.5)) await clock.sleep(dice.scale(1, termsMs));
  else {
    await clock.sleep(termsMs + dice.scale(1, DAY_MS));
    atPaddle(stage, 'invoice overdue', () => billing.overdue(id));
    if (dice.chance(0.3)) return;
    await clock.sleep(dice.fraction() * 60 * DAY_MS);
  }
  if (dice.chance(0.15)) atPaddle(stage, 'invoice canceled', () => billing.cancelTransaction(id));
  else if (atPaddle(stage, 'invoice paid', () => billing.pay(id))) maybeTakeMoneyBack(stage, sale, id);
}
