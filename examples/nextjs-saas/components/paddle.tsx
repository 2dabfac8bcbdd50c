'use client';

import type { CheckoutOpenOptions, Paddle } from '@paddle/paddle-js';
import Script from 'next/script';
import { createContext, type ReactNode, use, useState } from 'react';
import { Submit } from './submit';

/** Null until Paddle.js has loaded. */
const PaddleContext = createContext<Paddle | null>(null);

export function PaddleJs(props: { src: string; token: string; live: boolean; children: ReactNode }) {
  const [paddle, setPaddle] = useState<Paddle | null>(null);
  function initialize() {
    const loaded = window.Paddle as Paddle;
    if (!props.live) loaded.Environment.set('sandbox');
    if (!loaded.Initialized) loaded.Initialize({ token: props.token });
    setPaddle(loaded);
  }
  return (
    <PaddleContext value={paddle}>
      <Script src={props.src} onReady={initialize} />
      {props.children}
    </PaddleContext>
  );
}

/** Opens Paddle's overlay with what the action gives, and goes to its `next` page afterwards. */
export function PaddleForm(props: {
  start(form: FormData): Promise<{ open: CheckoutOpenOptions; next: string }>;
  label: string;
  primary?: boolean;
  children?: ReactNode;
}) {
  const paddle = use(PaddleContext);
  async function submit(form: FormData) {
    const { open, next } = await props.start(form);
    paddle?.Checkout.open({ ...open, settings: { successUrl: location.origin + next } });
  }
  return (
    <form action={submit} className="stack">
      {props.children}
      <Submit className={props.primary ? 'primary' : undefined} disabled={!paddle}>
        {props.label}
      </Submit>
    </form>
  );
}
