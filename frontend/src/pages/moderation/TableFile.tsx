import { useEffect, useRef } from "preact/hooks";
import type { Line, ListedCase, ListedTable } from "../../api/types";
import { hasEnded, said } from "../../api/view";
import type { PageProps } from "../../app/pageRoute";
import { listings } from "../../strings/en/listings";
import { moderation as say } from "../../strings/en/moderation";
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
import { getTableFile } from "./client";

export function TableFilePage({ id }: PageProps<"id">) {
  return (
    <ConsoleLayout title={say.table}>
      <TableFile id={id} />
    </ConsoleLayout>
  );
}

interface Props {
  id: string;
  /** The report whose moment it opens at. */
  about?: ListedCase;
  onAct?: () => void;
}

export function TableFile({ id, about, onAct }: Props) {
  const load = useLoad(() => getTableFile(id), [id]);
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
            {damaged ? say.damaged : say.tableState(table.visibility, table.status)}
          </p>
          <Transcript table={id} lines={lines} about={about} onDone={onDone} />
          <SeatedPlayers table={table} onDone={onDone} />
          <div class="tiles">
            {table.visibility === "public" && (
              <LinkButton icon="replay" href={`/tables/${id}/replay?step=${about?.version ?? 1}`}>
                {about ? say.toMoment : listings.replay}
              </LinkButton>
            )}
            {!hasEnded(table) && (
              <ActionButton label={say.acts.stop} path={`tables/${id}/stop`} onDone={onDone} />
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
      <Rows empty={say.noLines}>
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
                {isReported(line) && <b>{say.reported} · </b>}
                {said(line.name ?? say.erased)} · {say.places[line.place]}
                {line.hidden && ` · ${say.hidden}`}
              </small>
              <UserText text={line.text} />
            </p>
            <ActionButton
              label={line.hidden ? say.acts.restore : say.acts.hide}
              path={`tables/${table}/hide`}
              fields={{ label: line.label, hidden: !line.hidden }}
              usual={line.hidden ? say.liftReasons : undefined}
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
                label={say.acts.remove}
                path={`tables/${table.id}/remove`}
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
