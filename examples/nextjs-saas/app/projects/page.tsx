import Link from 'next/link';
import { currentAccess } from '@/billing/account';
import { NameList } from '@/components/name-list';
import { Submit } from '@/components/submit';
import { addProject } from '@/lib/actions';
import { LONGEST_NAME, namesIn } from '@/lib/lists';
import { requireUser } from '@/lib/user';
import { capitalize, count } from '@/lib/words';

export default async function Projects() {
  const { plan, features, limits } = await currentAccess();
  const names = await namesIn('projects', (await requireUser()).id);
  const room = limits.projects;
  return (
    <>
      <h1>Projects</h1>
      <section className="card">
        <p className="quiet">
          {names.length} of {count(room, 'project')} on {capitalize(plan)}
        </p>
        <ul className="rows">
          <NameList list="projects" names={names} room={room} beyondRoom="Over the limit" />
        </ul>
        {names.length < room ? (
          <form action={addProject} className="row">
            <input
              name="name"
              className="grow"
              aria-label="Project name"
              placeholder="Project name"
              maxLength={LONGEST_NAME}
              required
            />
            <Submit className="primary">Add project</Submit>
          </form>
        ) : (
          <Link href="/pricing">Upgrade for more projects</Link>
        )}
      </section>
      <section className="card">
        <h2>Export</h2>
        {features.includes('export') ? (
          <a href="/projects/export" download>
            Download your projects
          </a>
        ) : (
          <Link href="/pricing">Upgrade to Pro to export</Link>
        )}
      </section>
    </>
  );
}
