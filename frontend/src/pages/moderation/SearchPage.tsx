import { useSignal } from "@preact/signals";
import { useLocation } from "preact-iso";
import { t } from "../../locales/i18n";
import { Composer } from "../../ui/Composer";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import { TableList } from "../history/TableList";
import { ConsoleLayout, PlayerLink } from "./ConsoleLayout";
import { search } from "./client";

/** A search field that keeps its query in the address, as `q`. */
export function SearchBox({ label }: { label: string }) {
  const { path, query, route } = useLocation();
  const draft = useSignal(query.q ?? "");
  return (
    <Composer
      minor
      label={label}
      submit={t("Search")}
      maxLength={200}
      draft={draft}
      onSubmit={(q) => route(`${path}?${new URLSearchParams({ q })}`)}
    />
  );
}

export function SearchPage() {
  const { q = "" } = useLocation().query;
  const found = useLoad(() => search(q), [q]);
  return (
    <ConsoleLayout title={t("Find a player or a table")}>
      <SearchBox label={t("A name, a code or a link")} />
      <Loaded load={found}>
        {({ players, tables }) => (
          <div class="console-columns">
            {q && (
              <Section title={t("Players")}>
                <Rows empty={t("Nothing found.")}>
                  {players.map((player) => (
                    <li key={player.id}>
                      <PlayerLink {...player} />
                    </li>
                  ))}
                </Rows>
              </Section>
            )}
            <Section title={q ? t("Tables") : t("Public tables now")}>
              {!tables.length && <p class="soft">{t("Nothing found.")}</p>}
              <TableList tables={tables} under="/moderation" />
            </Section>
          </div>
        )}
      </Loaded>
    </ConsoleLayout>
  );
}
