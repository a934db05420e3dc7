import { useLocation } from "preact-iso";
import { getLeaders } from "../../api/history";
import { Page } from "../../app/Page";
import { records as say } from "../../strings/en/records";
import { Choice } from "../../ui/Choice";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import "./history.css";
import { GAME_MODES } from "./gameModes";

export function Leaderboard() {
  const { query, route } = useLocation();
  const way = GAME_MODES.find(({ game, mode }) => (mode || game) === query.way) ?? GAME_MODES[0];
  const { game, mode } = way ?? { game: "", mode: "" };
  const leaders = useLoad(() => getLeaders(game, mode), [game, mode]);
  return (
    <Page narrow title={say.leaderboard}>
      <h1>{say.leaderboard}</h1>
      <Choice
        label={say.way}
        options={GAME_MODES.map((way) => ({ value: way.mode || way.game, label: way.name }))}
        value={mode || game}
        onChange={(way) => route(`/leaderboard?way=${way}`, true)}
      />
      <div class="card">
        <Loaded load={leaders}>
          {({ results }) => (
            <Rows empty={say.noLeaders}>
              {results.map(({ player, name, rating, rated_games }, place) => (
                <li key={player}>
                  <p class="leader">
                    <b>{place + 1}</b>
                    <a href={`/players/${player}`}>
                      <UserText text={name} />
                    </a>
                  </p>
                  <span class="soft">{say.played(rated_games)}</span>
                  <b>{rating}</b>
                </li>
              ))}
            </Rows>
          )}
        </Loaded>
      </div>
      <p class="soft">{say.whatCounts}</p>
    </Page>
  );
}
