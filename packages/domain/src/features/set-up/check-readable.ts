import { checkOpen } from '../../ports/archive.ts';
import { type Store, schemaOf } from '../../ports/store.ts';
import { PaddlockError } from '../../values/errors.ts';

/** For work that reads the books without migrating them. A retired store still holds them whole. */
export async function checkReadable(store: Store): Promise<void> {
  const refuse = (why: string): PaddlockError => new PaddlockError('not_configured', `This database ${why}`);
  const { current, latest } = await schemaOf(store);
  if (current === 0) throw refuse('holds no books. Check that it is the right one');
  if (current !== latest) {
    const mend = current < latest ? 'Migrate it first' : 'Upgrade Paddlock';
    throw refuse(`has schema version ${current}, and this Paddlock reads ${latest}. ${mend}`);
  }
  const state = await store.archive.state();
  if (state !== 'retired') checkOpen(state);
}
