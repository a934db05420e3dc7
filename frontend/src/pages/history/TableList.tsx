import type { ListedTable } from "../../api/types";
import { hasEnded } from "../../api/view";
import { me } from "../../app/session";
import { gameEntry } from "../../games/registry";
import { common } from "../../strings/en/common";
import { modeNames } from "../../strings/en/games";
import { listings } from "../../strings/en/listings";
import { isolate } from "../../strings/grammar";
import { Icon } from "../../ui/Icon";
import "./TableList.css";

/** With `under`, each leads to its page under that path, and not to the table itself. */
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
            {listings.title(
              game.name,
              "mode" in table.options ? modeNames[String(table.options.mode)] : undefined,
            )}
          </strong>
          <span>{listings.players(names)}</span>
          <span class="soft">
            {standing(table)}
            {table.ended_at && ` · ${listings.when(table.ended_at)}`}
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
  return isolate(seat.name ?? common.nameless);
}

function isMine(seat: { player: string | null }): boolean {
  return seat.player === me.value?.id;
}

function standing({ status, seats, max_seats, result }: ListedTable): string {
  if (status === "open") return listings.seatsTaken(seats.length, max_seats);
  if (status === "playing") return listings.playing;
  const winners = seats.filter(({ seat }) => result?.winners.includes(seat));
  if (!winners.length) return listings.abandoned;
  return winners.some((seat) => isMine(seat) && !seat.bot)
    ? listings.youWon
    : listings.won(winners.map(nameOf));
}

function linkLabel(table: ListedTable): string {
  if (hasEnded(table)) return listings.replay;
  if (table.seats.some(isMine)) return listings.resume;
  const room = table.status === "open" && !table.locked && table.seats.length < table.max_seats;
  return room ? listings.join : listings.watch;
}
