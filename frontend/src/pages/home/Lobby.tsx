import { useState } from "preact/hooks";
import { listGamesOf, listTables } from "../../api/client";
import type { ListedTable } from "../../api/types";
import { hasEnded } from "../../api/view";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { ownLanguage } from "../../locales/languageNames";
import { Switch } from "../../ui/Switch";
import { useFresh, useLoad } from "../../ui/useLoad";
import { isMine, TableList } from "../history/TableList";

const SEATS_SHOWN = 2;

export function Lobby() {
  const [everyLanguage, setEveryLanguage] = useState(false);
  const language = everyLanguage ? null : ownLanguage();
  return (
    <>
      <div class="shelf">
        <PublicTables
          status="open"
          language={language}
          title={t("Open tables")}
          none={t("No table is looking for players. A quick match opens one.")}
        />
        <PublicTables
          status="playing"
          language={language}
          title={t("Games to watch")}
          none={t("Nobody is playing in public just now, but the bots are always willing.")}
        />
      </div>
      <div class="every-language">
        <Switch
          label={t("Show tables in other languages")}
          on={everyLanguage}
          onChange={setEveryLanguage}
        />
      </div>
    </>
  );
}

interface Props {
  status: ListedTable["status"];
  language: string | null;
  title: string;
  none: string;
}

function PublicTables({ status, language, title, none }: Props) {
  const { value, problem } = useFresh(
    () => listTables({ status, live: "true", ...(language && { language }) }),
    [status, language],
  );
  const tables = value?.results;
  return (
    <section class="lobby" aria-label={title}>
      <h2>{title}</h2>
      {problem && <p class="lobby-note">{t("This list cannot be refreshed just now.")}</p>}
      {!problem && !tables?.length && (
        <p class="lobby-note">
          {tables
            ? none
            : t({ message: "Warming the oven…", comment: "Shown while a page loads." })}
        </p>
      )}
      {tables && <TableList tables={tables} />}
    </section>
  );
}

export function MySeats() {
  const player = me.value?.id ?? null;
  const { value } = useLoad(async () => (player ? listGamesOf(player) : null), [player]);
  const tables = value?.results.filter((table) => !hasEnded(table)).slice(0, SEATS_SHOWN);
  if (!tables?.length) return null;
  const seated = tables.some((table) => table.seats.some(isMine));
  const title = seated ? t("Your seat is waiting") : t("Your table is waiting");
  return (
    <section class="lobby my-seats" aria-label={title}>
      <h2>{title}</h2>
      <TableList tables={tables} />
    </section>
  );
}
