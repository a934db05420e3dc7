import type { ListedSeat, ListedTable, WaitingTable } from "../../api/types";
import { hasEnded } from "../../api/view";
import { me } from "../../app/session";
import { gameEntry } from "../../games/registry";
import { formatDuration, formatList, formatTime, isolate } from "../../locales/format";
import { t } from "../../locales/i18n";
import { isForeign, languageName } from "../../locales/languageNames";
import { LinkButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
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

function Listing({ table, under }: { table: ListedTable | WaitingTable; under?: string }) {
  const game = gameEntry(table.game);
  if (!game) return null;
  const ended = hasEnded(table);
  const names = table.seats.map(nameOf);
  const again = !under && canPlayAgain(table);
  return (
    <li class={classes("deadline" in table && "my-turn")}>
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
            {"deadline" in table ? timeLeft(table) : standing(table)}
            {!ended &&
              !("deadline" in table) &&
              table.options.correspondence &&
              ` · ${pace(table)}`}
            {isForeign(table.language) && ` · ${languageName(table.language)}`}
            {table.ended_at && ` · ${formatTime(table.ended_at)}`}
          </span>
        </span>
        <span class="listing-link">
          {!under && linkLabel(table)}
          <Icon name="forward" />
        </span>
      </a>
      {again && (
        <LinkButton icon="replay" href={`/again/${table.id}`}>
          {t("Play again")}
        </LinkButton>
      )}
    </li>
  );
}

function nameOf({ name, local, local_name }: ListedSeat): string {
  return isolate(
    (local ? local_name : name) ??
      t({ message: "Someone", comment: "Stands for a name that was hidden or erased." }),
  );
}

function winnerName(seat: ListedSeat): string {
  if (!seat.player || !seat.bot) return nameOf(seat);
  return t(
    { message: "{name}’s stand-in", comment: "The bot that played for someone who left." },
    { name: nameOf(seat) },
  );
}

/** The seats of people who share my device are theirs, and not mine. */
export function isMine(seat: ListedSeat): boolean {
  return seat.player === me.value?.id && !seat.local;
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
  if (result?.reason === "round_ended") return t("Ended with its round");
  if (!winners.length) return t("Abandoned");
  const mine = winners.find(isMine);
  if (mine) return mine.bot ? t("Your stand-in won") : t("You won");
  return t("{count, plural, one {{names} won} other {{names} won}}", {
    count: winners.length,
    names: formatList(winners.map(winnerName)),
  });
}

function timeLeft({ deadline }: WaitingTable): string {
  const seconds = deadline ? (Date.parse(deadline) - Date.now()) / 1000 : 0;
  if (seconds <= 0) return t("Waiting for you");
  return t("Time left: {time}", { time: formatDuration(Math.max(60, seconds)) });
}

export function pace({ options }: Pick<ListedTable, "options">): string {
  const seconds = options.timer_seconds ?? 0;
  return t(
    { message: "{time} a move", comment: "Such as “3 days a move”." },
    { time: formatDuration(seconds) },
  );
}

/** Whether the viewer played this game to its end with other people. */
export function canPlayAgain({ status, gathering, seats }: ListedTable): boolean {
  const others = seats.some(({ player }) => player && player !== me.value?.id);
  return status === "finished" && !gathering && others && seats.some(isMine);
}

function linkLabel(table: ListedTable): string {
  if ("deadline" in table) return t({ message: "Play", context: "make my move" });
  if (hasEnded(table)) return t({ message: "Replay", context: "button that opens a replay" });
  if (table.seats.some(isMine) || table.host === me.value?.id) {
    return t({ message: "Return", comment: "Go back to a game in progress." });
  }
  const room = table.status === "open" && !table.locked && table.seats.length < table.max_seats;
  return room ? t("Join") : t("Watch");
}
