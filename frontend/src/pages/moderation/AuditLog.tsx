import { useLocation } from "preact-iso";
import type { LogEntry } from "../../api/types";
import { said } from "../../api/view";
import { listings } from "../../strings/en/listings";
import { moderation as say } from "../../strings/en/moderation";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { ConsoleLayout, Older, PlayerLink } from "./ConsoleLayout";
import { readLog } from "./client";
import { SearchBox } from "./SearchPage";

export function AuditLog() {
  const { url, query } = useLocation();
  const log = useLoad(() => readLog(query), [url]);
  return (
    <ConsoleLayout title={say.log}>
      <SearchBox label={say.logLabel} />
      <Loaded load={log}>
        {({ results, next }) => (
          <>
            <div class="card">
              <LogRows entries={results} />
            </div>
            <Older next={next} />
          </>
        )}
      </Loaded>
    </ConsoleLayout>
  );
}

export function LogRows({ entries }: { entries: LogEntry[] }) {
  return (
    <Rows empty={say.nothing}>
      {entries.map(({ position, at, kind, moderator, player, table, until, reason }) => (
        <li key={position}>
          <p>
            <b>{say.acts[kind]}</b> {player && <PlayerLink {...player} />}{" "}
            <UserText text={reason} />
            <small>
              {said(moderator.name ?? say.erased)} · {listings.when(at)}
              {until && ` · ${say.until(listings.when(until))}`}
            </small>
          </p>
          {table && <a href={`/moderation/tables/${table}`}>{say.table}</a>}
        </li>
      ))}
    </Rows>
  );
}
