import type { View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { seatColour } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { teamName } from "../../../ui/teamNames";
import { UserText } from "../../../ui/UserText";
import { CrumbTrail } from "../pieces/ScoreTrack";
import { TEAMS, type TwoTeamView } from "./twoTeamView";
import "./TeamScores.css";

export function TeamScores({ view, play }: { view: View; play: TwoTeamView }) {
  const playing = view.status === "playing";
  return (
    <ul class="team-scores" aria-label={t("Scores")}>
      {TEAMS.map((team) => {
        const members = view.seats.filter((seat) => seat.team === team);
        const score = play.scores[team] ?? 0;
        return (
          <li key={team} style={{ "--colour": seatColour(team) }}>
            <h3>{teamName(team)}</h3>
            <b key={score} class="score-track-score" aria-hidden="true">
              {score}
            </b>
            <CrumbTrail score={score} goal={play.points_to_win} />
            <ul>
              {members.map(({ seat, name, bot }) => (
                <li key={seat} class={classes(seat === view.you && "you")}>
                  {bot && <Icon name="bot" />}
                  <UserText text={name} />
                  {playing && seat === play.cluegiver && <small>{t("cluegiver")}</small>}
                </li>
              ))}
            </ul>
          </li>
        );
      })}
    </ul>
  );
}
