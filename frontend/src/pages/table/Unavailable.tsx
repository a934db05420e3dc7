/** What is shown in place of a table that cannot be opened, or that has sent its viewer away. */

import { useLocation } from "preact-iso";
import { Problem } from "../../api/http";
import type { Closing } from "../../api/types";
import { Page, Pending } from "../../app/Page";
import { Redirect } from "../../app/Redirect";
import { withReturnTo } from "../../app/returnAddress";
import { player } from "../../app/session";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { Failure, StatusMessage } from "../../ui/StatusMessage";
import type { Load } from "../../ui/useLoad";

/** The page at which a parent approves a table, and which then leads back to `next`. */
export function parentPage(code: string, next: string): string {
  return `/join/${encodeURIComponent(code)}/parent?${new URLSearchParams({ next })}`;
}

/** A private table answers 404 to a nameless screen too, so it is offered a link to log in. */
export function PendingTable({ load }: { load: Load<unknown> }) {
  const { url } = useLocation();
  const { problem } = load;
  if (problem?.code === "parent_needed") {
    return <Redirect to={parentPage(String(problem.params.code), url)} />;
  }
  if (problem?.status !== 404 || player.value) return <Pending load={load} />;
  return (
    <Page>
      <Failure problem={problem} retry={load.retry}>
        <LinkButton kind="primary" href={withReturnTo("/login", url)}>
          {t("Log in")}
        </LinkButton>
      </Failure>
    </Page>
  );
}

const STATUSES: Record<string, number> = { not_logged_in: 401, parent_needed: 403, not_found: 404 };

/** The server has closed the socket for good. */
export function Dismissed({ closing, title }: { closing: Closing; title?: string }) {
  const { code, detail, params } = closing;
  const status = STATUSES[code];
  if (status) {
    const problem = new Problem(status, code, detail, params);
    return <PendingTable load={{ problem, retry: () => location.reload() }} />;
  }
  return (
    <Page>
      <StatusMessage title={title ?? t("This table has closed its door")} text={detail} />
    </Page>
  );
}
