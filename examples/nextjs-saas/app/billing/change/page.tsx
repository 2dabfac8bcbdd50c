import Link from 'next/link';
import { signedIn } from '@/billing/account';
import { changePlan } from '@/billing/actions';
import { explainRefusal } from '@/billing/outcome';
import { paddlock } from '@/billing/paddlock';
import { changeTo, choiceIn } from '@/billing/plans';
import { Submit } from '@/components/submit';
import { day, describePlan } from '@/lib/words';

export default async function Change({ searchParams }: PageProps<'/billing/change'>) {
  const query = await searchParams;
  const [id, choice] = [String(query.id), choiceIn(query)];
  const change = { ...changeTo(choice), ...(await signedIn()) };
  const preview = await paddlock.previewChange(id, change).catch(explainRefusal);
  return (
    <form action={changePlan.bind(null, id, choice)} className="card narrow">
      <h1>Switch to {describePlan(choice)}</h1>
      <dl>
        <dt>Starts</dt>
        <dd>{day(preview.effectiveAt)}</dd>
        {preview.credit.amount > 0 && (
          <>
            <dt>Credit for unused time</dt>
            <dd>{preview.credit.formatted}</dd>
          </>
        )}
        <dt>Due today</dt>
        <dd>{preview.now.formatted}</dd>
        {preview.next && (
          <>
            <dt>Next charge</dt>
            <dd>
              {preview.next.formatted} on {day(preview.next.at)}
            </dd>
          </>
        )}
      </dl>
      <Submit className="primary">Confirm</Submit>
      <Link href="/pricing" className="button">
        Back
      </Link>
    </form>
  );
}
