import { useState } from "preact/hooks";
import { listTables } from "../../api/client";
import type { ListedTable } from "../../api/types";
import { t } from "../../locales/i18n";
import { ownLanguage } from "../../locales/languageNames";
import { Switch } from "../../ui/Switch";
import { useFresh } from "../../ui/useLoad";
import { TableList } from "../history/TableList";

const SLOW_SHOWN = 6;
const SLOW_REFRESH_MS = 20_000;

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
      <SlowTables language={language} />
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

function SlowTables({ language }: Pick<Props, "language">) {
  const filters = { status: "open", correspondence: "true", visibility: "public" };
  const { value } = useFresh(
    () => listTables({ ...filters, ...(language && { language }) }),
    [language],
    SLOW_REFRESH_MS,
  );
  const tables = value?.results.filter(
    ({ seats, max_seats, locked }) => !locked && seats.length < max_seats,
  );
  return (
    <section class="lobby my-seats" aria-label={t("By correspondence")}>
      <h2>{t("By correspondence")}</h2>
      {tables?.length ? (
        <TableList tables={tables.slice(0, SLOW_SHOWN)} />
      ) : (
        <p class="lobby-note">
          {t("A move a day, with no need to be online together. Choose it when you host a game.")}
        </p>
      )}
    </section>
  );
}
