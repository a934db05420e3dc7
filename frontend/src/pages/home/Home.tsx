import { Page } from "../../app/Page";
import { GAMES } from "../../games/registry";
import { home } from "../../strings/en/home";
import { LinkButton } from "../../ui/Button";
import { CodeForm } from "./CodeForm";
import { GameBox } from "./GameBox";
import "./Home.css";
import { Lobby, MySeats } from "./Lobby";

export function Home() {
  return (
    <Page>
      <div class="welcome">
        <div>
          <h1>{home.headline}</h1>
          <p class="soft">{home.welcome}</p>
        </div>
        <CodeForm label={home.code} submit={home.join} to="/join" />
      </div>
      <MySeats />
      <div class="shelf">
        {GAMES.map((game) => (
          <GameBox key={game.id} game={game} />
        ))}
      </div>
      <Lobby />
      <div class="row more-links">
        <LinkButton kind="quiet" icon="tv" href="/tv">
          {home.tv}
        </LinkButton>
        <LinkButton kind="quiet" icon="story" href="/packs">
          {home.packs}
        </LinkButton>
        <LinkButton kind="quiet" icon="crown" href="/leaderboard">
          {home.leaderboard}
        </LinkButton>
        <LinkButton kind="quiet" icon="flag" href="/rules">
          {home.rules}
        </LinkButton>
      </div>
    </Page>
  );
}
