import type * as api from "../../api/types";
import type { PageProps } from "../../app/pageRoute";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import { TableList } from "../history/TableList";
import { ActionButton } from "./ActionButton";
import { LogRows } from "./AuditLog";
import { CaseRows } from "./CaseQueue";
import { ConsoleLayout, PlayerLink } from "./ConsoleLayout";
import { getPlayerDetails } from "./client";
import { ACTION_NAMES, LIFT_REASONS } from "./labels";

export function PlayerDetailsPage({ id }: PageProps<"id">) {
  return (
    <ConsoleLayout title={t("Player")}>
      <PlayerDetails id={id} />
    </ConsoleLayout>
  );
}

export function PlayerDetails({ id }: { id: string }) {
  const load = useLoad(() => getPlayerDetails(id), [id]);
  const onDone = load.retry;
  return (
    <Loaded load={load}>
      {(file) => (
        <div class="stack">
          <section class="card stack">
            <h2>
              <PlayerLink {...file.player} />
            </h2>
            <p class="soft">{summary(file)}</p>
            <div class="tiles">
              {(["warn", "mute", "ban"] as const).map((kind) => (
                <ActionButton
                  key={kind}
                  label={ACTION_NAMES[kind]}
                  path="sanctions"
                  fields={{ player: id, kind }}
                  timed={kind !== "warn"}
                  onDone={onDone}
                />
              ))}
              <ActionButton
                label={ACTION_NAMES.reset_name}
                path={`players/${id}/reset-name`}
                onDone={onDone}
              />
            </div>
            <Rows>
              {file.sanctions.map(({ id, kind, at, until, lifted }) => (
                <li key={id}>
                  <p>
                    {describeSanction(kind, until && formatTime(until))}
                    <small>{formatTime(at)}</small>
                  </p>
                  {lifted ? (
                    <span class="soft">
                      {t({ message: "Lifted", comment: "A mute or a ban was ended early." })}
                    </span>
                  ) : (
                    <ActionButton
                      label={ACTION_NAMES.lift}
                      path={`sanctions/${id}/lift`}
                      usual={LIFT_REASONS}
                      onDone={onDone}
                    />
                  )}
                </li>
              ))}
            </Rows>
          </section>
          <Section title={t("Reports")}>
            <CaseRows cases={file.reports} />
          </Section>
          <Section title={t("Audit log")}>
            <LogRows entries={file.log} />
          </Section>
          <TableList tables={file.tables} under="/moderation" />
        </div>
      )}
    </Loaded>
  );
}

function summary({
  kind,
  role,
  joined_at,
  name_hidden,
  muted_until,
  banned_until,
}: api.PlayerFile): string {
  return [
    role === "player"
      ? t("{kind, select, guest {Kind: guest} screen {Kind: screen} other {Kind: account}}", {
          kind,
        })
      : t("{role, select, moderator {Role: moderator} other {Role: administrator}}", { role }),
    t("Joined {time}", { time: formatTime(joined_at) }),
    name_hidden && t("Name reset"),
    muted_until && t("Muted now"),
    banned_until && t("Banned now"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function describeSanction(kind: string, time: string | null): string {
  if (kind === "warn") return t("Warned");
  if (kind === "mute") return time ? t("Muted until {time}", { time }) : t("Muted for good");
  return time ? t("Banned until {time}", { time }) : t("Banned for good");
}
