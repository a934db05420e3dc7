import { useState } from "preact/hooks";
import type { Send, TeamView } from "../../../api/types";
import { said } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { Switch } from "../../../ui/Switch";
import { shortTeamName } from "../../../ui/teamNames";

/** The cluegiver has seen both loaves, and may let a near miss count before turning them over. */
export function FlipControls({ play, send }: { play: TeamView; send: Send }) {
  const [teams, setTeams] = useState<number[]>([]);
  const misses = play.guesses.filter(
    ({ team, clue }) => clue === play.clues.length - 1 && play.may_accept?.includes(team),
  );
  return (
    <>
      {misses.map(({ team, text }) => (
        <Switch
          key={team}
          label={t(
            { message: "Count {team}’s “{guess}”", comment: "Accept a team’s near miss as right." },
            { team: shortTeamName(team), guess: said(text) },
          )}
          on={teams.includes(team)}
          onChange={(on) => setTeams(on ? [...teams, team] : teams.filter((t) => t !== team))}
        />
      ))}
      <Button big kind="primary" onClick={() => send({ type: "flip", teams })}>
        {t("Flip the loaves")}
      </Button>
    </>
  );
}
