import { listTables } from "../../api/client";
import type { ListedTable } from "../../api/types";
import { hasEnded } from "../../api/view";
import { me } from "../../app/session";
import { common } from "../../strings/en/common";
import { home } from "../../strings/en/home";
import { useFresh, useLoad } from "../../ui/useLoad";
import { TableList } from "../history/TableList";

const SEATS_SHOWN = 2;

export function Lobby() {
  return (
    <div class="shelf">
      <PublicTables status="open" title={home.open} none={home.noneOpen} />
      <PublicTables status="playing" title={home.live} none={home.noneLive} />
    </div>
  );
}

interface Props {
  status: ListedTable["status"];
  title: string;
  none: string;
}

function PublicTables({ status, title, none }: Props) {
  const { value, problem } = useFresh(() => listTables({ status, live: "true" }), [status]);
  const tables = value?.results;
  return (
    <section class="lobby" aria-label={title}>
      <h2>{title}</h2>
      {problem && <p class="lobby-note">{home.stale}</p>}
      {!problem && !tables?.length && <p class="lobby-note">{tables ? none : common.loading}</p>}
      {tables && <TableList tables={tables} />}
    </section>
  );
}

export function MySeats() {
  const player = me.value?.id ?? null;
  const { value } = useLoad(async () => (player ? listTables({ player }) : null), [player]);
  const tables = value?.results.filter((table) => !hasEnded(table)).slice(0, SEATS_SHOWN);
  if (!tables?.length) return null;
  return (
    <section class="lobby my-seats" aria-label={home.mine}>
      <h2>{home.mine}</h2>
      <TableList tables={tables} />
    </section>
  );
}
