import { useLocation } from "preact-iso";
import type { LogEntry } from "../../api/types";
import { said } from "../../api/view";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { ConsoleLayout, Older, PlayerLink } from "./ConsoleLayout";
import { readLog } from "./client";
import { ACTION_NAMES } from "./labels";
import { SearchBox } from "./SearchPage";

export function AuditLog() {
  const { url, query } = useLocation();
  const log = useLoad(() => readLog(query), [url]);
  return (
    <ConsoleLayout title={t("Audit log")}>
      <SearchBox label={t("A name, or part of a reason")} />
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
    <Rows empty={t("Nothing found.")}>
      {entries.map(({ position, at, kind, moderator, player, table, until, reason }) => (
        <li key={position}>
          <p>
            <b>{ACTION_NAMES[kind]}</b> {player && <PlayerLink {...player} />}{" "}
            <UserText text={reason} />
            <small>
              {said(moderator.name ?? t("An erased account"))} · {formatTime(at)}
              {until &&
                ` · ${t({ message: "until {time}", comment: "When a mute or a ban ends, in the audit log." }, { time: formatTime(until) })}`}
            </small>
          </p>
          {table && <a href={`/moderation/tables/${table}`}>{t("Table")}</a>}
        </li>
      ))}
    </Rows>
  );
}
