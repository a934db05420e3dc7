import type { ListedTable } from "../../api/types";
import { hasEnded } from "../../api/view";
import { me } from "../../app/session";
import { gameEntry } from "../../games/registry";
import { formatList, formatTime, isolate } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Icon } from "../../ui/Icon";
import { gameModeName } from "./gameModes";
import "./TableList.css";

/** With `under`, such as "/moderation", each entry links to the table's page under that path. */
export function TableList({ tables, under }: { tables: ListedTable[]; under?: string }) {
  return (
    <ul class="table-list">
      {tables.map((table) => (
        <Listing key={table.id} table={table} under={under} />
      ))}
    </ul>
  );
}

function Listing({ table, under }: { table: ListedTable; under?: string }) {
  const game = gameEntry(table.game);
  if (!game) return null;
  const ended = hasEnded(table);
  // A local seat is listed under the name of the player whose device it shares.
  const names = table.seats.filter((seat) => !seat.local).map(nameOf);
  return (
    <li>
      <a
        class="listing"
        href={`${under ?? ""}/tables/${table.id}${ended && !under ? "/replay" : ""}`}
      >
        <span class="listing-picture">
          <game.Picture />
        </span>
        <span class="listing-words">
          <strong>
            {gameModeName(table.game, "mode" in table.options ? table.options.mode : null)}
          </strong>
          <span>{names.length ? formatList(names) : t("Nobody is seated yet")}</span>
          <span class="soft">
            {standing(table)}
            {table.ended_at && ` · ${formatTime(table.ended_at)}`}
          </span>
        </span>
        <span class="listing-link">
          {!under && linkLabel(table)}
          <Icon name="forward" />
        </span>
      </a>
    </li>
  );
}

function nameOf(seat: { name: string | null }): string {
  return isolate(
    seat.name ?? t({ message: "Someone", comment: "Stands for a name that was hidden or erased." }),
  );
}

function isMine(seat: { player: string | null }): boolean {
  return seat.player === me.value?.id;
}

function standing({ status, seats, max_seats, result }: ListedTable): string {
  if (status === "open") {
    return t("{seats, plural, one {{taken} of # seat} other {{taken} of # seats}}", {
      taken: seats.length,
      seats: max_seats,
    });
  }
  if (status === "playing") return t("Being played");
  const winners = seats.filter(({ seat }) => result?.winners.includes(seat));
  if (!winners.length) return t("Abandoned");
  return winners.some((seat) => isMine(seat) && !seat.bot)
    ? t("You won")
    : t("{count, plural, one {{names} won} other {{names} won}}", {
        count: winners.map(nameOf).length,
        names: formatList(winners.map(nameOf)),
      });
}

function linkLabel(table: ListedTable): string {
  if (hasEnded(table)) return t({ message: "Replay", comment: "A recording of a game." });
  if (table.seats.some(isMine)) {
    return t({ message: "Return", comment: "Go back to a game in progress." });
  }
  const room = table.status === "open" && !table.locked && table.seats.length < table.max_seats;
  return room ? t("Join") : t("Watch");
}
