import { useLocation } from "preact-iso";
import { listTables } from "../../api/client";
import type { HeadToHead } from "../../api/types";
import { GAMES } from "../../games/registry";
import { common } from "../../strings/en/common";
import { listings as say } from "../../strings/en/listings";
import { LinkButton } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { Select } from "../../ui/Select";
import { StatusMessage } from "../../ui/StatusMessage";
import { useLoad } from "../../ui/useLoad";
import "./history.css";
import { GAME_MODES } from "./gameModes";
import { TableList } from "./TableList";

const FILTERS = ["game", "mode", "opponent", "result"];

/** One player's games. The address holds the filters and the page. */
export function PlayerGames({ player, rivals }: { player: string; rivals: HeadToHead[] }) {
  const { path, query, route } = useLocation();
  const chosen = (names: string[], from: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(from).filter(([name, value]) => value && names.includes(name)),
    );
  const asked = chosen([...FILTERS, "before"], query);
  const games = useLoad(() => listTables({ player, ...asked }), [player, JSON.stringify(asked)]);
  const address = (changes: Record<string, string>) =>
    `${path}?${new URLSearchParams({ ...chosen(FILTERS, { ...asked, ...changes }), ...chosen(["before"], changes) })}`;
  const filter = (changes: Record<string, string>) => route(address(changes), true);
  const next = games.value?.next;
  const older = next && new URL(next, location.href).searchParams.get("before");
  const ways: [string, string][] = [
    ["/", say.any],
    ...GAMES.map(({ id, name }): [string, string] => [`${id}/`, name]),
    ...GAME_MODES.filter(({ mode }) => mode).map((way): [string, string] => [
      `${way.game}/${way.mode}`,
      way.name,
    ]),
  ];
  return (
    <div class="stack">
      <div class="filters">
        <Select
          label={say.game}
          options={ways}
          value={`${asked.game ?? ""}/${asked.mode ?? ""}`}
          onChange={(way) =>
            filter({ game: way.split("/")[0] ?? "", mode: way.split("/")[1] ?? "" })
          }
        />
        <Select
          label={say.opponent}
          options={[
            ["", say.any],
            ...rivals.map((r): [string, string] => [r.player, r.name ?? common.nameless]),
          ]}
          value={asked.opponent ?? ""}
          onChange={(opponent) => filter({ opponent })}
        />
        <Select
          label={say.result}
          options={[["", say.any], ...Object.entries(say.results)]}
          value={asked.result ?? ""}
          onChange={(result) => filter({ result })}
        />
      </div>
      <Loaded load={games}>
        {({ results }) =>
          results.length ? (
            <TableList tables={results} />
          ) : (
            <StatusMessage
              title={say.noneTitle}
              text={Object.keys(asked).length ? say.noMatch : say.none}
            >
              <LinkButton kind="primary" href="/">
                {say.findOne}
              </LinkButton>
            </StatusMessage>
          )
        }
      </Loaded>
      <div class="row">
        {asked.before && <LinkButton href={address({})}>{say.newest}</LinkButton>}
        {older && <LinkButton href={address({ before: older })}>{say.older}</LinkButton>}
      </div>
    </div>
  );
}
