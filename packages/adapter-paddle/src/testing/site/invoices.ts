import type { Account } from '../billing/account.ts';
import { inMajorUnits } from '../money.ts';
import { type Pages, served } from './pages.ts';

export function invoicePages({ transactions }: Account): Pages {
  return {
    'GET /invoices/*': ({ name }) => {
      const { invoiceNumber, billedAt, lines, currency, total } = transactions.get(
        name.replace(/\.pdf$/, ''),
      );
      const money = (amount: number): string => `${inMajorUnits(amount, currency)} ${currency}`;
      const text = [
        `Fake invoice ${invoiceNumber}, ${billedAt?.slice(0, 10)}`,
        ...lines.map((line) => `${line.quantity} x ${line.price.productName}: ${money(line.total)}`),
        `Total with tax: ${money(total)}`,
      ];
      return served('application/pdf', pdfOf(text));
    },
  };
}

/** One page of plain lines. It is all ASCII, so a length in characters is one in bytes. */
function pdfOf(lines: readonly string[]): string {
  const shown = lines.map((line) => `(${line.replace(/[^ -~]|[\\()]/g, '?')}) '`);
  const content = `BT /F 14 Tf 22 TL 60 790 Td ${shown.join(' ')} ET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  let body = '%PDF-1.4\n';
  let offsets = '0000000000 65535 f \n';
  for (const [index, object] of objects.entries()) {
    offsets += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  return `${body}xref\n0 ${size}\n${offsets}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
}
