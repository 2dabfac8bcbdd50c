import { connection } from 'next/server';
import { edit, paddlock } from '../lib/paddlock.js';

export default async function Page() {
  await connection();
  const { data } = await paddlock.listOrders();
  return <p>{`Edit ${edit} sees ${data.length} orders`}</p>;
}
