import type { ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { pathTo } from '../paths.ts';
import { useVisit } from '../visit.tsx';

export function Form({
  to,
  values = {},
  children,
}: {
  to: string;
  values?: Record<string, string>;
  children: ComponentChildren;
}): VNode {
  const { csrfToken, url } = useVisit();
  return (
    <form method="post" action={pathTo(to)}>
      {Object.entries({ csrf: csrfToken, back: url, ...values }).map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}

export function Field({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & InputHTMLAttributes<HTMLInputElement>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input autocomplete="off" {...input} />
      {hint && <small>{hint}</small>}
    </label>
  );
}

export function NoteField(): VNode {
  return <Field label="Note (optional)" name="note" maxLength={500} />;
}

export function Submit({
  look,
  children,
}: {
  look?: 'primary' | 'danger' | 'quiet';
  children: ComponentChildren;
}): VNode {
  return (
    <button type="submit" class={look ? `button ${look}` : 'button'}>
      {children}
    </button>
  );
}

/** A button that unfolds a form, so that one stray click changes nothing. */
export function Unfolding({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <details class="unfolding">
      <summary class="button">{label}</summary>
      {children}
    </details>
  );
}
