import type { ComponentChildren, InputHTMLAttributes, VNode } from 'preact';
import { pathTo, type Query } from '../paths.ts';
import { useVisit } from '../visit.tsx';
import { label } from './words.ts';

export function Hidden({ values }: { values: Record<string, string> }): VNode {
  return (
    <>
      {Object.entries(values).map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
    </>
  );
}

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
      <Hidden values={{ csrf: csrfToken, back: url, ...values }} />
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

/** Leads to an action's confirmation, so that one stray click changes nothing. */
export function ActionLink({
  to,
  values,
  children,
}: {
  to: string;
  values: Query;
  children: ComponentChildren;
}): VNode {
  return (
    <a class="button" href={pathTo(to, values)}>
      {children}…
    </a>
  );
}

export function Choices({
  legend,
  name,
  chosen,
  options,
}: {
  legend: string;
  name: string;
  chosen: string;
  options: Record<string, string>;
}): VNode {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {Object.entries(options).map(([value, words]) => (
        <label class="option">
          <input type="radio" name={name} value={value} checked={value === chosen} required />
          {words}
        </label>
      ))}
    </fieldset>
  );
}

/** Drop-down lists that narrow a page's list, each with its choices and the one in force. */
export function Filters({
  page,
  of,
}: {
  page: string;
  of: Record<string, [choices: readonly string[], chosen: string | undefined, required?: true]>;
}): VNode {
  return (
    <form class="filters" action={pathTo(page)}>
      {Object.entries(of).map(([name, [choices, chosen, required]]) => (
        <select name={name} aria-label={label(name)}>
          {!required && <option value="">Any {name}</option>}
          {choices.map((value) => (
            <option value={value} selected={value === chosen}>
              {label(value)}
            </option>
          ))}
        </select>
      ))}
      <Submit>Filter</Submit>
    </form>
  );
}
