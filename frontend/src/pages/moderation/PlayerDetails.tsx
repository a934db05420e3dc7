import type * as api from "../../api/types";
import type { PageProps } from "../../app/pageRoute";
import { me } from "../../app/session";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import { TableList } from "../history/TableList";
import { inForce } from "../safety/labels";
import { SanctionLine } from "../safety/SanctionLine";
import { ActionButton } from "./ActionButton";
import { LogRows } from "./AuditLog";
import { CaseRows } from "./CaseQueue";
import { ConsoleLayout, PlayerLink } from "./ConsoleLayout";
import { getPlayerDetails } from "./client";
import { ACTION_NAMES, LIFT_REASONS, ROLE_NAMES } from "./labels";

export function PlayerDetailsPage({ id }: PageProps<"id">) {
  return (
    <ConsoleLayout title={t({ message: "Player", context: "title of a page" })}>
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
            {inForce(file).map((sanction) => (
              <p key={sanction} class="form-word bad">
                {sanction}
              </p>
            ))}
            {file.account && (
              <p>
                {t("This guest has logged in to an account:")} <PlayerLink {...file.account} />
              </p>
            )}
            {outranks(file.role) && (
              <div class="tiles">
                {(["warn", "mute", "ban"] as const).map((kind) => (
                  <ActionButton
                    key={kind}
                    label={ACTION_NAMES[kind]}
                    path="sanctions"
                    fields={{ player: id, kind }}
                    timed={kind !== "warn"}
                    shown
                    onDone={onDone}
                  />
                ))}
                <ActionButton
                  label={ACTION_NAMES.reset_name}
                  path={`players/${id}/reset-name`}
                  shown
                  onDone={onDone}
                />
              </div>
            )}
            <Rows>
              {file.sanctions.map((sanction) => (
                <li key={sanction.id}>
                  <SanctionLine {...sanction} />
                  {!sanction.lifted && outranks(file.role) && (
                    <ActionButton
                      label={ACTION_NAMES.lift}
                      path={`sanctions/${sanction.id}/lift`}
                      usual={LIFT_REASONS}
                      shown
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

function outranks(role: string): boolean {
  const ranks = Object.keys(ROLE_NAMES);
  return ranks.indexOf(me.value?.role ?? "") > ranks.indexOf(role);
}

function summary({ kind, role, joined_at, name_hidden }: api.PlayerFile): string {
  return [
    role === "player"
      ? t("{kind, select, guest {Kind: guest} screen {Kind: screen} other {Kind: account}}", {
          kind,
        })
      : t("{role, select, moderator {Role: moderator} other {Role: administrator}}", { role }),
    t("Joined {time}", { time: formatTime(joined_at) }),
    name_hidden && t("Name reset"),
  ]
    .filter(Boolean)
    .join(" · ");
}
