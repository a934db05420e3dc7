import { useLocation } from "preact-iso";
import type { ListedCase } from "../../api/types";
import { said } from "../../api/view";
import { listings } from "../../strings/en/listings";
import { moderation as say } from "../../strings/en/moderation";
import { LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { StatusMessage } from "../../ui/StatusMessage";
import { UserText } from "../../ui/UserText";
import { useFresh } from "../../ui/useLoad";
import { ConsoleLayout, Older, PlayerLink } from "./ConsoleLayout";
import { listCases } from "./client";

export function CaseQueue() {
  const { url, query, route } = useLocation();
  const cases = useFresh(() => listCases(query), [url]);
  return (
    <ConsoleLayout title={say.queue}>
      <Choice
        label={say.show}
        options={Object.entries(say.statuses).map(([value, label]) => ({ value, label }))}
        value={query.status ?? "open"}
        onChange={(status) => route(`/moderation?status=${status}`, true)}
      />
      <Loaded load={cases}>
        {({ results, next }) => (
          <>
            {!results.length && <StatusMessage title={say.quietTitle} text={say.quiet} />}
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
    <Rows empty={say.noReports}>
      {cases.map((each) => (
        <li key={each.id}>
          <p>
            {each.sanction && <b>{say.appeal}: </b>}
            <UserText text={each.reason} />
            <small>
              {listings.when(each.at)} · {standing(each)}
            </small>
          </p>
          <LinkButton href={`/moderation/reports/${each.id}`}>{say.open}</LinkButton>
        </li>
      ))}
    </Rows>
  );
}

export function standing({ status, moderator }: ListedCase): string {
  return moderator ? say.handledBy[status](said(moderator.name)) : say.unclaimed;
}
