import { useEffect, useRef } from "preact/hooks";
import type { Line, ListedCase, ListedTable } from "../../api/types";
import { hasEnded, said } from "../../api/view";
import type { PageProps } from "../../app/pageRoute";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { gameModeName } from "../history/gameModes";
import { ActionButton } from "./ActionButton";
import { ConsoleLayout, PlayerLink } from "./ConsoleLayout";
import { getTableDetails } from "./client";
import { ACTION_NAMES, LIFT_REASONS } from "./labels";

const PLACES = {
  game: t("in the game"),
  table: t("in chat"),
  team: t("to their team"),
  spectators: t("to spectators"),
} satisfies Record<Line["place"], string>;

export function TableDetailsPage({ id }: PageProps<"id">) {
  return (
    <ConsoleLayout title={t("Table")}>
      <TableDetails id={id} />
    </ConsoleLayout>
  );
}

interface Props {
  id: string;
  /** A report. The transcript opens at the line that was reported. */
  about?: ListedCase;
  onAct?: () => void;
}

export function TableDetails({ id, about, onAct }: Props) {
  const load = useLoad(() => getTableDetails(id), [id]);
  function onDone() {
    load.retry();
    onAct?.();
  }
  return (
    <Loaded load={load}>
      {({ table, lines, damaged }) => (
        <Section
          title={gameModeName(table.game, "mode" in table.options ? table.options.mode : null)}
        >
          <p class="soft">
            {damaged
              ? t("This table’s record is damaged. Stopping it takes it out of the lists.")
              : table.visibility === "public"
                ? t(
                    "{status, select, open {A public table, open.} playing {A public table, playing.} finished {A public table, finished.} other {A public table, abandoned.}}",
                    { status: table.status },
                  )
                : t(
                    "{status, select, open {A private table, open.} playing {A private table, playing.} finished {A private table, finished.} other {A private table, abandoned.}}",
                    { status: table.status },
                  )}
          </p>
          <Transcript table={id} lines={lines} about={about} onDone={onDone} />
          <SeatedPlayers table={table} onDone={onDone} />
          <div class="tiles">
            {table.visibility === "public" && (
              <LinkButton icon="replay" href={`/tables/${id}/replay?step=${about?.version ?? 1}`}>
                {about
                  ? t("See that moment")
                  : t({ message: "Replay", context: "button that opens a replay" })}
              </LinkButton>
            )}
            {!hasEnded(table) && (
              <ActionButton
                label={ACTION_NAMES.stop}
                path={`tables/${id}/stop`}
                shown
                onDone={onDone}
              />
            )}
          </div>
        </Section>
      )}
    </Loaded>
  );
}

interface TranscriptProps extends Pick<Props, "about"> {
  table: string;
  lines: Line[];
  onDone: () => void;
}

function Transcript({ table, lines, about, onDone }: TranscriptProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const line = box.current?.querySelector<HTMLElement>(".reported, .later, li:last-child");
    box.current?.scrollTo({ top: (line?.offsetTop ?? 0) - box.current.clientHeight / 2 });
  }, []);
  const isReported = ({ player, message, version }: Line) =>
    player === about?.player.id && message === about.message && version === about.version;
  return (
    <div class="transcript" ref={box}>
      <Rows empty={t("No text to show. A private table’s opens only with a report.")}>
        {lines.map((line) => (
          <li
            key={line.label}
            class={classes(
              isReported(line) && "reported",
              line.version > (about?.version ?? Infinity) && "later",
            )}
          >
            <p>
              <small>
                {isReported(line) && <b>{t("Reported")} · </b>}
                {said(line.name ?? t("An erased account"))} · {PLACES[line.place]}
                {line.hidden && ` · ${t("Hidden")}`}
              </small>
              <UserText text={line.text} />
            </p>
            <ActionButton
              label={line.hidden ? ACTION_NAMES.restore : ACTION_NAMES.hide}
              path={`tables/${table}/hide`}
              fields={{ label: line.label, hidden: !line.hidden }}
              usual={line.hidden ? LIFT_REASONS : undefined}
              onDone={onDone}
            />
          </li>
        ))}
      </Rows>
    </div>
  );
}

function SeatedPlayers({ table, onDone }: { table: ListedTable; onDone: () => void }) {
  return (
    <Rows>
      {table.seats.flatMap(({ player, name, local, bot }) =>
        player && !local ? (
          <li key={player}>
            <PlayerLink id={player} name={name} />
            {!hasEnded(table) && !bot && (
              <ActionButton
                label={ACTION_NAMES.remove}
                path={`tables/${table.id}/remove`}
                shown
                fields={{ player }}
                onDone={onDone}
              />
            )}
          </li>
        ) : (
          []
        ),
      )}
    </Rows>
  );
}
