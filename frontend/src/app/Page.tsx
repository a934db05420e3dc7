import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import icon from "../art/icon.svg";
import { t } from "../locales/i18n";
import { Bell } from "../pages/notifications/Bell";
import { LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Failure, Loading, StatusMessage } from "../ui/StatusMessage";
import type { Load } from "../ui/useLoad";
import { LanguageButton } from "./LanguageMenu";
import "./Page.css";
import { withReturnTo } from "./returnAddress";
import { canSignUp, outsider, player, site } from "./session";

const SHORT_NAME = 10;

export function siteName(): string {
  const { name } = site.value;
  return name === "Crumbtable"
    ? t({ message: "Crumbtable", comment: "The name of the site." })
    : name;
}

export function useTitle(title?: string) {
  const name = siteName();
  useEffect(() => {
    document.title = title ? t("{page} · {site}", { page: title, site: name }) : name;
  }, [title, name]);
}

interface Props {
  title?: string;
  /** One column, as for a form. */
  narrow?: boolean;
  children: ComponentChildren;
}

/** The site's header and a main column, for every page except tables, replays and the TV screen. */
export function Page({ title, narrow, children }: Props) {
  useTitle(title);
  return (
    <>
      <header class="site-header">
        <a class={classes("brand", site.value.name.length > SHORT_NAME && "long")} href="/">
          <img src={site.value.logo ?? icon} alt="" width="36" height="36" />
          <bdi>{siteName()}</bdi>
        </a>
        <Navigation />
        {player.value && !player.value.banned_until && !outsider.value && <Bell />}
        <LanguageButton />
      </header>
      <main class={classes("page", narrow && "narrow")}>{children}</main>
    </>
  );
}

function Navigation() {
  const { url } = useLocation();
  const links = player.value
    ? [
        ...(player.value.role === "player" ? [] : [{ href: "/moderation", label: t("Moderate") }]),
        { href: "/games", label: t("My games") },
        { href: "/account", label: t("Account") },
      ]
    : [
        { href: withReturnTo("/login", url), label: t("Log in") },
        ...(canSignUp.value ? [{ href: withReturnTo("/signup", url), label: t("Sign up") }] : []),
      ];
  return (
    <nav>
      {links.map(({ href, label }) => (
        <a key={label} href={href} aria-current={href === url ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

/** The whole page while what it shows is loading, or has failed to. */
export function Pending({ load }: { load: Load<unknown> }) {
  if (!load.problem) return <Loading />;
  return (
    <Page>
      <Failure problem={load.problem} retry={load.retry} />
    </Page>
  );
}

export function NotFound() {
  return (
    <Page
      title={t({ message: "Only crumbs here", comment: "The title when something is not found." })}
    >
      <StatusMessage
        title={t({
          message: "Only crumbs here",
          comment: "The title when something is not found.",
        })}
        text={t("There is no page at this address.")}
      >
        <LinkButton kind="primary" href="/">
          {t("Back to the games")}
        </LinkButton>
      </StatusMessage>
    </Page>
  );
}
