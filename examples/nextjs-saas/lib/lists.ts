import { database } from './database';

export type List = 'projects' | 'teammates';

export const LONGEST_NAME = 100;

/** Oldest first. */
export async function namesIn(list: List, userId: string): Promise<string[]> {
  const query = (await database()).selectFrom(list).select('name').where('userId', '=', userId);
  return (await query.orderBy('added').execute()).map(({ name }) => name);
}

/** Adds nothing once the list has `limit` names. */
export async function addName(list: List, userId: string, name: string, limit: number): Promise<void> {
  await (await database()).transaction().execute(async (tables) => {
    // Writing the user's row locks it, so two requests cannot both take the last place.
    await tables.updateTable('users').set({ id: userId }).where('id', '=', userId).execute();
    const taken = await tables.selectFrom(list).select('name').where('userId', '=', userId).execute();
    if (taken.length >= limit || taken.some((each) => each.name === name)) return;
    await tables
      .insertInto(list)
      .values({ userId, name, added: String(Date.now()) })
      .execute();
  });
}

export async function removeName(list: List, userId: string, name: string): Promise<void> {
  await (await database()).deleteFrom(list).where('userId', '=', userId).where('name', '=', name).execute();
}
