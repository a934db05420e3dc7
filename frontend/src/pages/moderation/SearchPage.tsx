import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { moderation as say } from "../../strings/en/moderation";
import { Composer } from "../../ui/Composer";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import { TableList } from "../history/TableList";
import { ConsoleLayout, PlayerLink } from "./ConsoleLayout";
import { search } from "./client";

/** It keeps its words in the address, as `q`. */
export function SearchBox({ label }: { label: string }) {
  const { path, query, route } = useLocation();
  const [draft, setDraft] = useState(query.q ?? "");
  return (
    <Composer
      minor
      label={label}
      submit={say.search}
      maxLength={200}
      draft={draft}
      onDraft={setDraft}
      onSubmit={(q) => route(`${path}?${new URLSearchParams({ q })}`)}
    />
  );
}

export function SearchPage() {
  const { q = "" } = useLocation().query;
  const found = useLoad(() => search(q), [q]);
  return (
    <ConsoleLayout title={say.find}>
      <SearchBox label={say.findLabel} />
      <Loaded load={found}>
        {({ players, tables }) => (
          <div class="console-columns">
            {q && (
              <Section title={say.players}>
                <Rows empty={say.nothing}>
                  {players.map((player) => (
                    <li key={player.id}>
                      <PlayerLink {...player} />
                    </li>
                  ))}
                </Rows>
              </Section>
            )}
            <Section title={q ? say.tables : say.liveTables}>
              {!tables.length && <p class="soft">{say.nothing}</p>}
              <TableList tables={tables} under="/moderation" />
            </Section>
          </div>
        )}
      </Loaded>
    </ConsoleLayout>
  );
}
