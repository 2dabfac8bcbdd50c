'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const EVERY_MS = 1500;
const GIVE_UP_MS = 60_000;

/** Reads the page again while it waits for Paddle's webhook. */
export function Refresh() {
  const router = useRouter();
  useEffect(() => {
    const endMs = Date.now() + GIVE_UP_MS;
    const timer = setInterval(() => (Date.now() < endMs ? router.refresh() : clearInterval(timer)), EVERY_MS);
    return () => clearInterval(timer);
  }, [router]);
  return null;
}
