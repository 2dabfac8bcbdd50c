import type { ComponentChildren, VNode } from 'preact';
import { ICON_PATH, STYLE_PATH } from '../assets.ts';
import { pathTo, ROOT } from '../paths.ts';
import { useVisit } from '../visit.tsx';
import { Banner } from './blocks.tsx';
import { Form, Submit } from './forms.tsx';

const SECTIONS = {
  Overview: '',
  Orders: '/orders',
  Subscriptions: '/subscriptions',
  Cases: '/cases',
  Events: '/events',
  Notices: '/notices',
};

function Document({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const { environment, storeName, actor } = useVisit();
  const [name, meaning] = {
    live: ['Live', 'real money'],
    sandbox: ['Sandbox', 'test money'],
    none: ['No environment', 'Paddle is not configured'],
  }[environment ?? 'none'];
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{`${title} · Paddlock ${name}`}</title>
        <link rel="stylesheet" href={STYLE_PATH} />
        <link rel="icon" href={ICON_PATH} />
      </head>
      <body>
        <a class="skip button" href="#main">
          Skip to content
        </a>
        <div class={`environment ${environment ?? 'sandbox'}`}>
          <strong>{name}</strong> · {meaning}
          {actor !== null && ` · store ${storeName}`}
        </div>
        {children}
      </body>
    </html>
  );
}

function Brand(): VNode {
  return (
    <a class="brand" href={ROOT}>
      <img src={ICON_PATH} alt="" width={28} height={28} />
      Paddlock
    </a>
  );
}

function LastOutcome(): VNode | null {
  const { outcome } = useVisit();
  return outcome && <Banner tone={outcome.tone}>{outcome.text}</Banner>;
}

export function Page({
  title,
  lead,
  kind,
  aside,
  section,
  searched,
  children,
}: {
  title: string;
  lead?: ComponentChildren;
  /** What the title names, shown above it. */
  kind?: string;
  aside?: ComponentChildren;
  section?: keyof typeof SECTIONS;
  searched?: string;
  children: ComponentChildren;
}): VNode {
  const { actor } = useVisit();
  return (
    <Document title={kind ? `${kind} ${title}` : title}>
      <header class="top">
        <div class="bar">
          <Brand />
          <search>
            <form action={pathTo('/search')}>
              <input
                type="search"
                name="q"
                value={searched}
                aria-label="Search"
                placeholder="Email, invoice number, account or any id"
                // biome-ignore lint/a11y/noAccessKey: the only shortcut that needs no script
                accessKey="/"
                maxLength={1000}
                autocomplete="off"
                required
              />
            </form>
          </search>
          <Form to="/sign-out">
            <bdi class="actor">{actor}</bdi>
            <Submit look="quiet">Sign out</Submit>
          </Form>
        </div>
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([name, page]) => (
            <a href={pathTo(page)} aria-current={name === section ? 'page' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main id="main">
        <div class="heading">
          <div>
            {kind && <p class="kind">{kind}</p>}
            <h1>
              <bdi>{title}</bdi>
            </h1>
            {lead && <p class="lead">{lead}</p>}
          </div>
          {aside}
        </div>
        <LastOutcome />
        {children}
      </main>
      <footer>Times are UTC.</footer>
    </Document>
  );
}

/** For someone who may not be signed in. */
export function LonePage({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <Document title={title}>
      <main id="main" class="lone">
        <Brand />
        <section class="card padded">
          <h1>{title}</h1>
          <LastOutcome />
          {children}
        </section>
      </main>
    </Document>
  );
}
