import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import type { Page as Paged, Somebody } from "../../api/types";
import { Page } from "../../app/Page";
import { me } from "../../app/session";
import { moderation as say } from "../../strings/en/moderation";
import { LinkButton } from "../../ui/Button";
import { UserText } from "../../ui/UserText";
import "./ConsoleLayout.css";

/** The frame of every page of the console. */
export function ConsoleLayout({ title, children }: { title: string; children: ComponentChildren }) {
  const { path } = useLocation();
  return (
    <Page title={title}>
      <nav class="console-tabs" aria-label={say.console}>
        {Object.entries(say.tabs).map(([href, label]) => (
          <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
            {label}
          </a>
        ))}
        {me.value?.role === "administrator" && (
          <a href="/admin/" target="_top">
            {say.admin}
          </a>
        )}
      </nav>
      <h1 class="console-title">{title}</h1>
      {children}
    </Page>
  );
}

export function PlayerLink({ id, name }: Somebody) {
  return (
    <a href={`/moderation/players/${id}`}>
      <UserText text={name ?? say.erased} />
    </a>
  );
}

export function Older({ next }: Pick<Paged<unknown>, "next">) {
  const { path } = useLocation();
  return next ? <LinkButton href={path + new URL(next).search}>{say.older}</LinkButton> : null;
}
