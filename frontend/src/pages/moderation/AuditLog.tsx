import { useLocation } from "preact-iso";
import type { Change, LogEntry } from "../../api/types";
import { said } from "../../api/view";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { SanctionLine } from "../safety/SanctionLine";
import { ConsoleLayout, Older, PlayerLink } from "./ConsoleLayout";
import { readLog } from "./client";
import { ACTION_NAMES, ROLE_NAMES, SETTING_NAMES } from "./labels";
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
      {entries.map((entry) => (
        <LogRow key={entry.position} {...entry} />
      ))}
    </Rows>
  );
}

function LogRow(entry: LogEntry) {
  const { at, kind, moderator, player, table, until, reason, sanction, text, changes } = entry;
  return (
    <li>
      <div class="log-entry">
        <p>
          <b>{ACTION_NAMES[kind]}</b> {player && <PlayerLink {...player} />}{" "}
          {reason && <UserText text={reason} />}
          <small>
            {said(moderator.name ?? t("An erased account"))} · {formatTime(at)}
            {until &&
              ` · ${t({ message: "until {time}", comment: "When a mute or a ban ends, in the audit log." }, { time: formatTime(until) })}`}
          </small>
        </p>
        {text && (
          <p class="quoted">
            <UserText text={text} />
          </p>
        )}
        {sanction && (
          <div class="quoted">
            <SanctionLine {...sanction} />
          </div>
        )}
        {changes.map((change) => (
          <ChangeLines key={change.setting} {...change} />
        ))}
      </div>
      {entry.case ? (
        <a href={`/moderation/reports/${entry.case}`}>
          {t({ message: "Open", context: "open a report" })}
        </a>
      ) : (
        table && <a href={`/moderation/tables/${table}`}>{t("Table")}</a>
      )}
    </li>
  );
}

function ChangeLines(change: Change) {
  const { setting, removed, added } = change;
  const outcome = outcomeOf(change);
  return (
    <div class="quoted">
      <p>
        {SETTING_NAMES[setting]}
        {outcome && `: ${outcome}`}
      </p>
      {!outcome && removed && (
        <p class="changed-lines">{t("Removed: {lines}", { lines: said(removed) })}</p>
      )}
      {!outcome && added && (
        <p class="changed-lines">{t("Added: {lines}", { lines: said(added) })}</p>
      )}
    </div>
  );
}

/** Says in a few words what became of a setting that is not a text. */
function outcomeOf({ setting, removed, added }: Change): string | null {
  switch (setting) {
    case "guests":
    case "signups":
    case "members_only":
    case "spam_check":
      return added === "on" ? t("turned on") : t("turned off");
    case "logo":
      return added ? t("a new picture") : t("back to the usual one");
    case "role":
      return t("from {old} to {new}", {
        old: String(ROLE_NAMES[removed ?? ""]),
        new: String(ROLE_NAMES[added ?? ""]),
      });
    default:
      return null;
  }
}
