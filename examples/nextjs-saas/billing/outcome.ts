import { revalidatePath } from 'next/cache';
import { redirect } from 'next/navigation';
import { PaddlockError } from 'paddlock';

export function explainRefusal(error: unknown): never {
  if (!(error instanceof PaddlockError)) throw error;
  console.warn(error.message);
  redirect(`/billing?problem=${error.code}`);
}

export async function backToBilling(change: Promise<unknown>): Promise<never> {
  await change.catch(explainRefusal);
  revalidatePath('/', 'layout');
  redirect('/billing');
}
