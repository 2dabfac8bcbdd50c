import type { Invoice } from 'paddlock';
import { openInvoice } from '@/billing/actions';
import { Submit } from '@/components/submit';
import { capitalize, day } from '@/lib/words';

export function Invoices({ invoices }: { invoices: Invoice[] }) {
  return (
    <section className="card" aria-label="Invoices">
      <h2>Invoices</h2>
      <ul className="rows">
        {invoices.map(({ orderId, transactionId, at, status, charged, hasPdf }) => (
          <li key={transactionId}>
            <span className="grow">{day(at)}</span>
            <span className={status === 'paid' ? 'badge' : 'badge warn'}>{capitalize(status)}</span>
            <strong>{charged.formatted}</strong>
            {hasPdf && (
              <form action={openInvoice.bind(null, orderId)}>
                <Submit className="plain">PDF</Submit>
              </form>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
