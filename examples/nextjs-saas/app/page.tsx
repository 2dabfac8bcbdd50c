import { redirect } from 'next/navigation';
import { findUser } from '@/lib/user';

export default async function Home() {
  redirect((await findUser()) ? '/projects' : '/pricing');
}
