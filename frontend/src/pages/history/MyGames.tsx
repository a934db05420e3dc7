import { getProfile } from "../../api/history";
import { Page } from "../../app/Page";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { MyGatherings } from "../home/MyGatherings";
import { PlayerGames } from "./PlayerGames";

export function MyGames() {
  const player = me.value?.id ?? "";
  const profile = useLoad(() => getProfile(player), [player]);
  return (
    <Page narrow title={t("My games")}>
      <h1>{t("My games")}</h1>
      <div class="tiles">
        <LinkButton icon="chart" href={`/players/${player}`}>
          {t({ message: "My record", comment: "A player’s statistics." })}
        </LinkButton>
        <LinkButton icon="people" href="/friends">
          {t("Friends")}
        </LinkButton>
        <LinkButton icon="crown" href="/leaderboard">
          {t("Leaderboard")}
        </LinkButton>
      </div>
      <MyGatherings all />
      <PlayerGames player={player} rivals={profile.value?.rivals ?? []} />
      <LinkButton kind="quiet" icon="replay" href="/replay">
        {t("Open an exported game")}
      </LinkButton>
    </Page>
  );
}
