import { useLocation } from "preact-iso";
import type { ListedCase } from "../../api/types";
import { said } from "../../api/view";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { StatusMessage } from "../../ui/StatusMessage";
import { UserText } from "../../ui/UserText";
import { useFresh } from "../../ui/useLoad";
import { describeSanction } from "../safety/labels";
import { ConsoleLayout, Older, PlayerLink } from "./ConsoleLayout";
import { listCases } from "./client";

const STATUS_NAMES = { open: t("Waiting"), resolved: t("Resolved"), dismissed: t("Dismissed") };

export function CaseQueue() {
  const { url, query, route } = useLocation();
  const cases = useFresh(() => listCases(query), [url]);
  return (
    <ConsoleLayout title={t("Reports and appeals")}>
      <Choice
        label={t({ message: "Show", context: "label of a filter" })}
        options={Object.entries(STATUS_NAMES).map(([value, label]) => ({ value, label }))}
        value={query.status ?? "open"}
        onChange={(status) => route(`/moderation?status=${status}`, true)}
      />
      <Loaded load={cases}>
        {({ results, next }) => (
          <>
            {!results.length && (
              <StatusMessage
                title={t("All quiet")}
                text={t("New reports will show up here by themselves.")}
              />
            )}
            <div class="console-columns">
              {[...new Map(results.map(({ player }) => [player.id, player])).values()].map(
                (player) => (
                  <section key={player.id} class="card">
                    <h2>
                      <PlayerLink {...player} />
                    </h2>
                    <CaseRows cases={results.filter((each) => each.player.id === player.id)} />
                  </section>
                ),
              )}
            </div>
            <Older next={next} />
          </>
        )}
      </Loaded>
    </ConsoleLayout>
  );
}

export function CaseRows({ cases }: { cases: ListedCase[] }) {
  return (
    <Rows empty={t("No reports.")}>
      {cases.map((each) => (
        <li key={each.id}>
          <p>
            {each.sanction && <b>{t({ message: "Appeal", context: "noun" })}: </b>}
            <UserText text={each.reason} />
            {each.pack && <small>{t("About a shared pack")}</small>}
            {each.against && <small>{describeSanction(each.against)}</small>}
            <small>
              {formatTime(each.at)} · {standing(each)}
            </small>
          </p>
          <LinkButton href={`/moderation/reports/${each.id}`}>
            {t({ message: "Open", context: "open a report" })}
          </LinkButton>
        </li>
      ))}
    </Rows>
  );
}

export function standing({ status, moderator }: ListedCase): string {
  if (!moderator) return t("Unclaimed");
  const name = said(moderator.name ?? t("An erased account"));
  if (status === "open") return t("Claimed by {name}", { name });
  return status === "resolved"
    ? t("Resolved by {name}", { name })
    : t("Dismissed by {name}", { name });
}
