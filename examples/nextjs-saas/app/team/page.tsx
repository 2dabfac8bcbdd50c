import Link from 'next/link';
import { currentAccess } from '@/billing/account';
import { NameList } from '@/components/name-list';
import { Submit } from '@/components/submit';
import { addTeammate } from '@/lib/actions';
import { LONGEST_NAME, namesIn } from '@/lib/lists';
import { requireUser } from '@/lib/user';
import { count } from '@/lib/words';

export default async function Team() {
  const user = await requireUser();
  const access = await currentAccess();
  const seats = access.features.includes('teammates') ? access.seats : 1;
  const names = await namesIn('teammates', user.id);
  return (
    <>
      <h1>Team</h1>
      <section className="card">
        <p className="quiet">
          {names.length + 1} of {count(seats, 'seat')} taken
        </p>
        <ul className="rows">
          <li>
            <span className="grow">{user.email}</span>
            <span className="badge">Owner</span>
          </li>
          <NameList list="teammates" names={names} room={seats - 1} beyondRoom="No seat" />
        </ul>
        {names.length + 1 < seats ? (
          <form action={addTeammate} className="row">
            <input
              name="name"
              className="grow"
              type="email"
              aria-label="Teammate's email"
              placeholder="Teammate's email"
              maxLength={LONGEST_NAME}
              required
            />
            <Submit className="primary">Add teammate</Submit>
          </form>
        ) : (
          <Link href="/pricing">Get more seats</Link>
        )}
      </section>
    </>
  );
}
