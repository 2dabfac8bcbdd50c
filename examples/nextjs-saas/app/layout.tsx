import Link from 'next/link';
import type { ReactNode } from 'react';
import { currentAccess } from '@/billing/account';
import { PaddleJs } from '@/components/paddle';
import { findUser } from '@/lib/user';
import { day } from '@/lib/words';
import './style.css';

export const metadata = { title: 'Inkwell' };

export default async function Layout({ children }: { children: ReactNode }) {
  const user = await findUser();
  const access = user && (await currentAccess());
  const { FAKE_PADDLE_URL, PADDLE_CLIENT_TOKEN = '', PADDLE_ENVIRONMENT } = process.env;
  const paddleJs = `${FAKE_PADDLE_URL ?? 'https://cdn.paddle.com/paddle/v2'}/paddle.js`;
  return (
    <html lang="en">
      <body>
        <header>
          <nav>
            <Link href="/" className="brand">
              Inkwell
            </Link>
            {user && <Link href="/projects">Projects</Link>}
            {user && <Link href="/team">Team</Link>}
            <Link href="/pricing">Pricing</Link>
            {user ? <Link href="/billing">Billing</Link> : <Link href="/sign-up">Sign up</Link>}
          </nav>
        </header>
        <main>
          {access?.reason === 'grace' && (
            <p className="notice warn" role="alert">
              Your last payment failed. <Link href="/billing">Update your card</Link>
              {access.until && ` by ${day(access.until)}`} to keep your plan.
            </p>
          )}
          <PaddleJs src={paddleJs} token={PADDLE_CLIENT_TOKEN} live={PADDLE_ENVIRONMENT === 'live'}>
            {children}
          </PaddleJs>
        </main>
      </body>
    </html>
  );
}
