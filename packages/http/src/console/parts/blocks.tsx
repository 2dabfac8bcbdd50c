import type { Page } from '@paddlock/domain';
import type { ComponentChildren, VNode } from 'preact';
import { pathTo } from '../paths.ts';
import { useVisit } from '../visit.tsx';
import type { Tone } from './values.tsx';
import { label } from './words.ts';

type Children = { children: ComponentChildren };

export function Card({
  title,
  aside,
  children,
}: Children & { title?: string; aside?: ComponentChildren }): VNode {
  return (
    <section class="card">
      {title && (
        <header>
          <h2>{title}</h2>
          {aside}
        </header>
      )}
      {children}
    </section>
  );
}

export function Empty({ title, children }: Children & { title: string }): VNode {
  return (
    <div class="empty">
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

export function Banner({ tone, children }: Children & { tone: Tone }): VNode {
  return (
    <div class={`banner ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

/** Leaves out what has no value. */
export function Facts({
  of,
  look = 'facts',
}: {
  of: Record<string, ComponentChildren>;
  look?: 'facts' | 'figures';
}): VNode {
  return (
    <dl class={look}>
      {Object.entries(of)
        .filter(([, value]) => Boolean(value))
        .map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Figures({ of }: { of: Record<string, string> }): VNode {
  return <Facts of={of} look="figures" />;
}

const RIGHT_ALIGNED = [
  'Total',
  'Latest order',
  'Amount',
  'Fee',
  'Sales',
  'Refunds',
  'Disputes',
  'Count',
  'Action',
];

export function Table<Row>({
  rows,
  columns,
  empty,
}: {
  rows: readonly Row[];
  columns: Record<string, (row: Row) => ComponentChildren>;
  empty?: VNode;
}): VNode | null {
  if (rows.length === 0) return empty ?? null;
  const alignment = (name: string): string | undefined =>
    RIGHT_ALIGNED.includes(name) ? 'right' : undefined;
  return (
    <table>
      <thead>
        <tr>
          {Object.keys(columns).map((name) => (
            <th scope="col" class={alignment(name)}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {Object.entries(columns).map(([name, cell]) => (
              <td class={alignment(name)} data-label={name}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One page of a list. `empty` is shown only when the whole list is: other pages may still hold rows. */
export function Paged({ page, empty, children }: Children & { page: Page<unknown>; empty: VNode }): VNode {
  const isLater = new URL(useVisit().url, 'http://console').searchParams.has('after');
  const partEmpty = (
    <Empty title="Nothing on this page">
      {page.next === null ? 'Newer pages may still have some.' : 'Older pages may still have some.'}
    </Empty>
  );
  return (
    <>
      {page.data.length > 0 ? children : isLater || page.next !== null ? partEmpty : empty}
      <Pager next={page.next} />
    </>
  );
}

function Pager({ next }: { next: string | null }): VNode | null {
  const { pathname, searchParams } = new URL(useVisit().url, 'http://console');
  if (next === null && !searchParams.has('after')) return null;
  const pageAfter = (after: string | null): string => {
    const query = new URLSearchParams(searchParams);
    query.delete('after');
    if (after !== null) query.set('after', after);
    return `${pathname}?${query}`;
  };
  return (
    <nav class="pager" aria-label="Pages">
      {searchParams.has('after') && (
        <a class="button" href={pageAfter(null)}>
          Newest
        </a>
      )}
      {next !== null && (
        <a class="button" rel="next" href={pageAfter(next)}>
          Older
        </a>
      )}
    </nav>
  );
}

export function StatusTabs({
  page,
  all,
  current,
}: {
  page: string;
  all: readonly string[];
  current: string;
}): VNode {
  return (
    <nav class="tabs" aria-label="Status">
      {all.map((status) => (
        <a href={pathTo(page, { status })} aria-current={status === current ? 'page' : undefined}>
          {label(status)}
        </a>
      ))}
    </nav>
  );
}
