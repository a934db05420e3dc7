import { useState } from "preact/hooks";
import { command, hostTable } from "../../api/client";
import { uuid } from "../../api/uuid";
import { NotFound, Pending } from "../../app/Page";
import { Redirect } from "../../app/Redirect";
import type { PageProps } from "../../app/routes";
import { type GameEntry, gameEntry } from "../../games";
import { useLoad } from "../../ui/useLoad";

export function PlayNow({ game }: PageProps<"game">) {
  const entry = gameEntry(game);
  return entry ? <Seating game={entry} /> : <NotFound />;
}

function Seating({ game }: { game: GameEntry }) {
  const [id] = useState(uuid);
  const table = useLoad(() => startAmongBots(game, id), [id]);
  return table.value ? <Redirect to={`/tables/${table.value.id}`} /> : <Pending load={table} />;
}

/** Called again with the same `id`, it carries on from wherever it was cut off. */
async function startAmongBots(game: GameEntry, id: string) {
  const options = { timer_seconds: null };
  const table = await hostTable({ id, game: game.id, visibility: "private", options });
  for (const level of game.quickBots.slice(table.view.seats.length - 1)) {
    await command(table.id, { type: "add_bot", level });
  }
  if (table.view.status === "open") await command(table.id, { type: "start" });
  return table;
}
