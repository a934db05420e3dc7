/** What a returning player finds at the top of the home page. */

import { listGamesOf } from "../../api/client";
import { listNotifications, listTurns } from "../../api/notifications";
import type { ListedTable } from "../../api/types";
import { hasEnded } from "../../api/view";
import { me, player } from "../../app/session";
import { t } from "../../locales/i18n";
import { useFresh, useLoad } from "../../ui/useLoad";
import { canPlayAgain, isMine, TableList } from "../history/TableList";
import { Inbox } from "../notifications/Inbox";
import { CHECK_IN_MS, unread } from "../notifications/unread";

const SEATS_SHOWN = 2;
const SLOW_SHOWN = 6;
const NEWS_SHOWN = 4;

/** The games that are waiting for the viewer's move, or undefined until that is known. */
export function useTurns(): ListedTable[] | undefined {
  const id = player.value?.id ?? null;
  const { value, problem } = useFresh(
    async () => (id ? (await listTurns()).results : []),
    [id],
    CHECK_IN_MS,
  );
  return value ?? (problem && []);
}

export function MyTurns({ turns = [] }: { turns?: ListedTable[] }) {
  if (!turns.length) return null;
  return (
    <section class="lobby my-seats" aria-label={t("Your move")}>
      <h2>{t("Your move")}</h2>
      <TableList tables={turns} />
    </section>
  );
}

/** Whatever is unread, and every invitation that still stands. Moves have a list of their own. */
export function MyNews() {
  const id = player.value?.id ?? null;
  const { value } = useLoad(async () => (id ? listNotifications() : null), [id, unread.value]);
  const news = value?.results.filter(
    ({ kind, read, table }) =>
      (!read || (kind === "invited" && table) || kind === "friend_request") &&
      kind !== "your_turn" &&
      kind !== "time_low",
  );
  if (!news?.length) return null;
  return (
    <section class="lobby my-seats" aria-label={t("News for you")}>
      <h2>{t("News for you")}</h2>
      <Inbox notifications={news.slice(0, NEWS_SHOWN)} />
    </section>
  );
}

/** The viewer's other unfinished tables, and their last group's game if it can be played again. */
export function MySeats({ turns }: { turns?: ListedTable[] }) {
  const id = me.value?.id ?? null;
  const { value } = useLoad(async () => (id ? listGamesOf(id) : null), [id]);
  if (!value || !turns) return null;
  const others = value.results.filter((table) => !turns.some((turn) => turn.id === table.id));
  const slow = others.filter(
    ({ status, options }) => status === "playing" && options.correspondence,
  );
  const tables = others.filter((table) => !hasEnded(table) && !slow.includes(table));
  const [last] = value.results;
  const seated = tables.some((table) => table.seats.some(isMine));
  return (
    <>
      <Tables
        title={seated ? t("Your seat is waiting") : t("Your table is waiting")}
        tables={tables.slice(0, SEATS_SHOWN)}
      />
      <Tables title={t("Waiting for the others")} tables={slow.slice(0, SLOW_SHOWN)} />
      {last && canPlayAgain(last) && <Tables title={t("Your last game")} tables={[last]} />}
    </>
  );
}

function Tables({ title, tables }: { title: string; tables: ListedTable[] }) {
  if (!tables.length) return null;
  return (
    <section class="lobby my-seats" aria-label={title}>
      <h2>{title}</h2>
      <TableList tables={tables} />
    </section>
  );
}
