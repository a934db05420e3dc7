import { Page } from "../../app/Page";
import { GAMES } from "../../games/registry";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { CodeForm } from "./CodeForm";
import { GameBox } from "./GameBox";
import { MyGatherings } from "./MyGatherings";
import "./Home.css";
import { FriendsOnline } from "./FriendsOnline";
import { Lobby } from "./Lobby";
import { MyNews, MySeats, MyTurns, useTurns } from "./MyTables";

export function Home() {
  const turns = useTurns();
  return (
    <Page>
      <div class="mine">
        <MyTurns turns={turns} />
        <MyNews />
      </div>
      <div class="welcome">
        <div>
          <h1>{t("Pull up a chair. Keep a secret.")}</h1>
          <p class="soft">{t("Table games for friends and family, on any phone or laptop.")}</p>
        </div>
        <CodeForm label={t("Join with a code")} submit={t("Join")} to="/join" />
      </div>
      <div class="mine">
        <FriendsOnline />
        <MySeats turns={turns} />
        <MyGatherings />
      </div>
      <div class="shelf">
        {GAMES.map((game) => (
          <GameBox key={game.id} game={game} />
        ))}
      </div>
      <section class="gathering-offer">
        <span class="gathering-mark">
          <Icon name="people" />
        </span>
        <div>
          <h2>{t("A class, a party or a club?")}</h2>
          <p class="soft">
            {t("Seat up to 200 people with one code, and see who comes out on top.")}
          </p>
        </div>
        <LinkButton href="/gatherings/new">{t("Start a gathering")}</LinkButton>
      </section>
      <Lobby />
      <div class="row more-links">
        <LinkButton kind="quiet" icon="people" href="/friends">
          {t("Friends")}
        </LinkButton>
        <LinkButton kind="quiet" icon="tv" href="/tv">
          {t("Play round a TV")}
        </LinkButton>
        <LinkButton kind="quiet" icon="story" href="/packs">
          {t("My phrase packs")}
        </LinkButton>
        <LinkButton kind="quiet" icon="crown" href="/leaderboard">
          {t("Leaderboard")}
        </LinkButton>
        <LinkButton kind="quiet" icon="flag" href="/rules">
          {t("House rules")}
        </LinkButton>
        <LinkButton kind="quiet" icon="chat" href="/contact">
          {t("Contact")}
        </LinkButton>
        <LinkButton kind="quiet" icon="lock" href="/privacy">
          {t("Privacy")}
        </LinkButton>
      </div>
    </Page>
  );
}
