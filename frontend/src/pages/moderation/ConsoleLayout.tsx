import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso";
import type { Page as Paged, Somebody } from "../../api/types";
import { Page } from "../../app/Page";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { UserText } from "../../ui/UserText";
import "./ConsoleLayout.css";

const TABS = {
  "/moderation": t("Queue"),
  "/moderation/find": t("Find"),
  "/moderation/log": t({ message: "Log", comment: "The audit log." }),
};

interface Props {
  title: string;
  /** Links to the other pages under the same tab. */
  menu?: ComponentChildren;
  children: ComponentChildren;
}

/** The layout of every page of the moderators' console. */
export function ConsoleLayout({ title, menu, children }: Props) {
  const { path } = useLocation();
  return (
    <Page title={title}>
      <nav class="console-tabs" aria-label={t("Moderators’ console")}>
        {Object.entries(TABS).map(([href, label]) => (
          <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
            {label}
          </a>
        ))}
        <a
          href={
            me.value?.role === "administrator" ? "/moderation/site/dashboard" : "/moderation/site"
          }
          aria-current={path.startsWith("/moderation/site") ? "true" : undefined}
        >
          {t("Site")}
        </a>
      </nav>
      {menu}
      <h1 class="console-title">{title}</h1>
      {children}
    </Page>
  );
}

export function PlayerLink({ id, name }: Somebody) {
  return (
    <a href={`/moderation/players/${id}`}>
      <UserText text={name ?? t("An erased account")} />
    </a>
  );
}

export function Older({ next }: Pick<Paged<unknown>, "next">) {
  const { path } = useLocation();
  return next ? (
    <LinkButton href={path + new URL(next).search}>
      {t({ message: "Older", comment: "Leads to older entries." })}
    </LinkButton>
  ) : null;
}
