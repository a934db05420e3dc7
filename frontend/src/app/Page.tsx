import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import icon from "../art/icon.svg";
import { common } from "../strings/en/common";
import { navigation } from "../strings/en/navigation";
import { LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Failure, Loading, StatusMessage } from "../ui/StatusMessage";
import type { Load } from "../ui/useLoad";
import "./Page.css";
import { withReturnTo } from "./returnAddress";
import { player, site } from "./session";

export function useTitle(title?: string) {
  useEffect(() => {
    document.title = title ? common.pageTitle(title) : common.siteName;
  }, [title]);
}

interface Props {
  title?: string;
  /** One column, as for a form. */
  narrow?: boolean;
  children: ComponentChildren;
}

/** The shop front: every page but a table's and a replay's is drawn under it. */
export function Page({ title, narrow, children }: Props) {
  useTitle(title);
  return (
    <>
      <header class="site-header">
        <a class="brand" href="/">
          <img src={icon} alt="" width="36" height="36" />
          {common.siteName}
        </a>
        <Navigation />
      </header>
      <main class={classes("page", narrow && "narrow")}>{children}</main>
    </>
  );
}

function Navigation() {
  const { url } = useLocation();
  const links = player.value
    ? [
        ...(player.value.role === "player"
          ? []
          : [{ href: "/moderation", label: navigation.moderate }]),
        { href: "/games", label: navigation.myGames },
        { href: "/account", label: navigation.account },
      ]
    : [
        { href: withReturnTo("/login", url), label: navigation.logIn },
        ...(site.value.signups
          ? [{ href: withReturnTo("/signup", url), label: navigation.signUp }]
          : []),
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
    <Page title={common.notFoundTitle}>
      <StatusMessage title={common.notFoundTitle} text={common.notFound}>
        <LinkButton kind="primary" href="/">
          {common.home}
        </LinkButton>
      </StatusMessage>
    </Page>
  );
}
