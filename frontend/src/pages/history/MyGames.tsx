import { getProfile } from "../../api/history";
import { Page } from "../../app/Page";
import { me } from "../../app/session";
import { listings } from "../../strings/en/listings";
import { records } from "../../strings/en/records";
import { LinkButton } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { PlayerGames } from "./PlayerGames";

export function MyGames() {
  const player = me.value?.id ?? "";
  const profile = useLoad(() => getProfile(player), [player]);
  return (
    <Page narrow title={listings.myGames}>
      <h1>{listings.myGames}</h1>
      <div class="tiles">
        <LinkButton icon="chart" href={`/players/${player}`}>
          {records.mine}
        </LinkButton>
        <LinkButton icon="crown" href="/leaderboard">
          {records.leaderboard}
        </LinkButton>
      </div>
      <PlayerGames player={player} rivals={profile.value?.rivals ?? []} />
      <LinkButton kind="quiet" icon="replay" href="/replay">
        {listings.openFile}
      </LinkButton>
    </Page>
  );
}
