import type { PageProps } from "../../app/pageRoute";
import { listings } from "../../strings/en/listings";
import { moderation as say } from "../../strings/en/moderation";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import { TableList } from "../history/TableList";
import { ActionButton } from "./ActionButton";
import { LogRows } from "./AuditLog";
import { CaseRows } from "./CaseQueue";
import { ConsoleLayout, PlayerLink } from "./ConsoleLayout";
import { getPlayerFile } from "./client";

export function PlayerFilePage({ id }: PageProps<"id">) {
  return (
    <ConsoleLayout title={say.player}>
      <PlayerFile id={id} />
    </ConsoleLayout>
  );
}

export function PlayerFile({ id }: { id: string }) {
  const load = useLoad(() => getPlayerFile(id), [id]);
  const onDone = load.retry;
  return (
    <Loaded load={load}>
      {(file) => (
        <div class="stack">
          <section class="card stack">
            <h2>
              <PlayerLink {...file.player} />
            </h2>
            <p class="soft">{say.about(file, listings.when(file.joined_at))}</p>
            <div class="tiles">
              {(["warn", "mute", "ban"] as const).map((kind) => (
                <ActionButton
                  key={kind}
                  label={say.acts[kind]}
                  path="sanctions"
                  fields={{ player: id, kind }}
                  timed={kind !== "warn"}
                  onDone={onDone}
                />
              ))}
              <ActionButton
                label={say.acts.reset_name}
                path={`players/${id}/reset-name`}
                onDone={onDone}
              />
            </div>
            <Rows>
              {file.sanctions.map(({ id, kind, at, until, lifted }) => (
                <li key={id}>
                  <p>
                    {say.sanction(kind, until && listings.when(until))}
                    <small>{listings.when(at)}</small>
                  </p>
                  {lifted ? (
                    <span class="soft">{say.lifted}</span>
                  ) : (
                    <ActionButton
                      label={say.acts.lift}
                      path={`sanctions/${id}/lift`}
                      usual={say.liftReasons}
                      onDone={onDone}
                    />
                  )}
                </li>
              ))}
            </Rows>
          </section>
          <Section title={say.reports}>
            <CaseRows cases={file.reports} />
          </Section>
          <Section title={say.log}>
            <LogRows entries={file.log} />
          </Section>
          <TableList tables={file.tables} under="/moderation" />
        </div>
      )}
    </Loaded>
  );
}
