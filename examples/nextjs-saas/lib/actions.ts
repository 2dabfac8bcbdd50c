'use server';

import { revalidatePath } from 'next/cache';
import { redirect } from 'next/navigation';
import { currentAccess } from '@/billing/account';
import { addName, LONGEST_NAME, removeName } from './lists';
import { createUser, requireUser } from './user';

const nameIn = (form: FormData): string =>
  String(form.get('name') ?? '')
    .replace(/\p{Cc}/gu, ' ')
    .trim()
    .slice(0, LONGEST_NAME);

export async function signUp(form: FormData): Promise<void> {
  if (!nameIn(form).includes('@')) redirect('/sign-up');
  await createUser(nameIn(form));
  redirect('/pricing');
}

export async function addProject(form: FormData): Promise<void> {
  const { limits } = await currentAccess();
  if (nameIn(form)) await addName('projects', (await requireUser()).id, nameIn(form), limits.projects);
  revalidatePath('/projects');
}

export async function addTeammate(form: FormData): Promise<void> {
  const { features, seats } = await currentAccess();
  // The owner has the first seat.
  const room = features.includes('teammates') ? seats - 1 : 0;
  if (nameIn(form)) await addName('teammates', (await requireUser()).id, nameIn(form), room);
  revalidatePath('/team');
}

export async function remove(list: 'projects' | 'teammates', name: string): Promise<void> {
  await removeName(list === 'projects' ? list : 'teammates', (await requireUser()).id, name);
  revalidatePath('/', 'layout');
}
