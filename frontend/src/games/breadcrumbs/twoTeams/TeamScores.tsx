import type { View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { Avatar, seatColour } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { teamName } from "../../../ui/teamNames";
import { UserText } from "../../../ui/UserText";
import { CrumbTrail } from "../pieces/ScoreTrack";
import "./TeamScores.css";
import { TEAMS, type TwoTeamView } from "./twoTeamView";

interface Props {
  view: View;
  play: TwoTeamView;
  absent: number[];
}

export function TeamScores({ view, play, absent }: Props) {
  const playing = view.status === "playing";
  return (
    <ul class="team-scores" aria-label={t("Scores")}>
      {TEAMS.map((team) => {
        const members = view.seats.filter((seat) => seat.team === team);
        const score = play.scores[team] ?? 0;
        return (
          <li key={team} style={{ "--colour": seatColour(team) }}>
            <header>
              <h3>{teamName(team)}</h3>
              <CrumbTrail score={score} goal={play.points_to_win} />
              <b key={score} class="score-track-score" aria-hidden="true">
                {score}
              </b>
            </header>
            <ul>
              {members.map((member) => {
                const giving = playing && member.seat === play.cluegiver;
                const away = playing && absent.includes(member.seat);
                const you = member.seat === view.you;
                return (
                  <li
                    key={member.seat}
                    class={classes(you && "you", giving && "giving", away && "away")}
                  >
                    <Avatar seat={member} />
                    <span>
                      <UserText text={member.name} /> {giving && <small>{t("cluegiver")}</small>}{" "}
                      {away && (
                        <small>
                          {t({ message: "away", comment: "A player who is not connected." })}
                        </small>
                      )}
                    </span>
                  </li>
                );
              })}
            </ul>
          </li>
        );
      })}
    </ul>
  );
}
