import { useEffect, useState } from "preact/hooks";
import { command } from "../../api/client";
import type { GatheringView, TableProgress } from "../../api/types";
import { said } from "../../api/view";
import { formatList } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { toastFailure } from "../../ui/Toasts";
import { tableName } from "./labels";
import type { LiveGathering } from "./liveGathering";
import { TableCard } from "./TableCard";

const STUCK_MS = 60_000;
const RECHECK_MS = 5000;

/** The round's tables for its organiser, with whoever is holding each one up. */
export function TablesInPlay({ view, socket }: LiveGathering) {
  const [, recheck] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => recheck(Date.now()), RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
  const tables = view.progress.map((table, index) => ({
    table,
    number: index + 1,
    troubles: troublesAt(table, view, socket.now()),
  }));
  const troubled = tables.filter(({ troubles }) => troubles.length);
  return (
    <>
      {troubled.length > 0 && (
        <p class="table-trouble" role="status">
          {t("These tables may need you: {numbers}", {
            numbers: formatList(troubled.map(({ number }) => tableName(number))),
          })}
        </p>
      )}
      <ul class="table-cards">
        {tables.map(({ table, number, troubles }) => (
          <TableCard key={table.id} table={table} number={number}>
            {troubles.map(({ seat, text }) => (
              <p key={seat} class="table-trouble">
                <span>{text}</span>
                {table.seats[seat]?.player !== view.organiser && (
                  <Button
                    icon="bot"
                    onClick={() =>
                      command(table.id, { type: "call_stand_in", seat }).catch(toastFailure)
                    }
                  >
                    {t("Send a bot")}
                  </Button>
                )}
              </p>
            ))}
            <LinkButton icon="eye" href={`/tables/${table.id}`}>
              {t("Watch table {number}", { number })}
            </LinkButton>
          </TableCard>
        ))}
      </ul>
    </>
  );
}

function troublesAt(table: TableProgress, view: GatheringView, now: number) {
  const minutes = Math.floor((now - Date.parse(table.since)) / STUCK_MS);
  return table.seats.flatMap(({ player, bot, name }, seat) => {
    if (table.ended || bot) return [];
    if (view.members.find((member) => member.player === player)?.here === false) {
      return { seat, text: t("{name} is away.", { name: said(name) }) };
    }
    if (view.paused || minutes < 1 || !table.waiting.includes(seat)) return [];
    const text = t("Waiting for {name} for {minutes} min.", { name: said(name), minutes });
    return { seat, text };
  });
}

/** For a member with no game of their own. */
export function TablesToWatch({ view }: { view: GatheringView }) {
  return (
    <div class="tiles">
      {view.tables.map(
        (table, index) =>
          !view.scored.includes(table) && (
            <LinkButton key={table} icon="eye" href={`/tables/${table}`}>
              {tableName(index + 1)}
            </LinkButton>
          ),
      )}
    </div>
  );
}
