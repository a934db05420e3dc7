import { useLocation } from "preact-iso";
import { listGamesOf } from "../../api/client";
import type { HeadToHead } from "../../api/types";
import { GAMES } from "../../games/registry";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { Select } from "../../ui/Select";
import { StatusMessage } from "../../ui/StatusMessage";
import { useLoad } from "../../ui/useLoad";
import "./history.css";
import { GAME_MODES } from "./gameModes";
import { TableList } from "./TableList";

const RESULTS = {
  won: t({ message: "Won", comment: "A filter: games that the player won." }),
  lost: t({ message: "Lost", comment: "A filter: games that the player lost." }),
};

const FILTERS = ["game", "mode", "opponent", "result"];

/** One player's games. The address holds the filters and the page. */
export function PlayerGames({ player, rivals }: { player: string; rivals: HeadToHead[] }) {
  const { path, query, route } = useLocation();
  const chosen = (names: string[], from: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(from).filter(([name, value]) => value && names.includes(name)),
    );
  const asked = chosen([...FILTERS, "before"], query);
  const games = useLoad(() => listGamesOf(player, asked), [player, JSON.stringify(asked)]);
  const address = (changes: Record<string, string>) =>
    `${path}?${new URLSearchParams({ ...chosen(FILTERS, { ...asked, ...changes }), ...chosen(["before"], changes) })}`;
  const filter = (changes: Record<string, string>) => route(address(changes), true);
  const next = games.value?.next;
  const older = next && new URL(next, location.href).searchParams.get("before");
  const ways: [string, string][] = [
    ["/", t({ message: "Any", comment: "A filter that matches everything." })],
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
          label={t("Game")}
          options={ways}
          value={`${asked.game ?? ""}/${asked.mode ?? ""}`}
          onChange={(way) =>
            filter({ game: way.split("/")[0] ?? "", mode: way.split("/")[1] ?? "" })
          }
        />
        <Select
          label={t({ message: "With", comment: "A filter: games played with this person." })}
          options={[
            ["", t({ message: "Any", comment: "A filter that matches everything." })],
            ...rivals.map((r): [string, string] => [
              r.player,
              r.name ??
                t({ message: "Someone", comment: "Stands for a name that was hidden or erased." }),
            ]),
          ]}
          value={asked.opponent ?? ""}
          onChange={(opponent) => filter({ opponent })}
        />
        <Select
          label={t("Result")}
          options={[
            ["", t({ message: "Any", comment: "A filter that matches everything." })],
            ...Object.entries(RESULTS),
          ]}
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
              title={t("No games yet")}
              text={
                Object.keys(asked).length
                  ? t("No game matches those filters.")
                  : t("Every game is kept here, with its replay.")
              }
            >
              <LinkButton kind="primary" href="/">
                {t("Find a game")}
              </LinkButton>
            </StatusMessage>
          )
        }
      </Loaded>
      <div class="row">
        {asked.before && <LinkButton href={address({})}>{t("Back to the newest")}</LinkButton>}
        {older && <LinkButton href={address({ before: older })}>{t("Older games")}</LinkButton>}
      </div>
    </div>
  );
}
