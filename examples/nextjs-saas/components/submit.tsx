'use client';

import type { ComponentProps } from 'react';
import { useFormStatus } from 'react-dom';

/** A form's button, which cannot be pressed twice. */
export function Submit(props: ComponentProps<'button'>) {
  const { pending } = useFormStatus();
  return <button type="submit" aria-busy={pending} {...props} disabled={pending || props.disabled} />;
}
