import type { BreadcrumbsInsight, SoloView, View } from "../../api/types";
import { nameOf } from "../../api/view";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Chart } from "../../ui/Chart";
import type { InsightProps } from "../contract";
import "./Insight.css";
import { ShoutFeed } from "./shout/ShoutFeed";
import { RoundOutcome } from "./solo/RoundOutcome";
import { SoloTrail } from "./solo/SoloTrail";
import { TeamTrail } from "./team/TeamBoard";
import { RoundEnd } from "./twoTeams/TwoTeamLayout";
import { bakerFor, TEAMS, type TwoTeamView } from "./twoTeams/twoTeamView";

type Scored = SoloView | TwoTeamView;

export function Insight({ insight, view, goTo }: InsightProps) {
  const rounds = (insight as BreadcrumbsInsight).rounds.map(({ version, play }) => ({
    version,
    play: play as Scored,
  }));
  const final = view.play as Scored;
  const runners = final.mode === "solo" ? view.seats : TEAMS.map(bakerFor);
  const top = Math.max(final.points_to_win, ...rounds.flatMap(({ play }) => play.scores));
  return (
    <>
      <h3>{t("The race")}</h3>
      <Chart
        label={t("The race")}
        levels={[...new Set([0, Math.floor(final.points_to_win / 2), final.points_to_win, top])]}
        across={t({ message: "Round", comment: "A round of the game, on a chart’s axis." })}
        series={runners.map(({ seat, name }) => ({
          seat,
          name,
          values: [0, ...rounds.map(({ play }) => play.scores[seat] ?? 0)],
        }))}
      />
      <ol class="round-trails">
        {rounds.map(({ version, play }) => (
          <li key={version}>
            <header>
              <h3>
                {t("Round {round}, by {name}", {
                  round: play.last_round?.round ?? 0,
                  name: nameOf(view, play.last_round?.cluegiver),
                })}
              </h3>
              <Button icon="eye" onClick={() => goTo(version - 1, "all")}>
                {t("See it")}
              </Button>
            </header>
            <Round view={view} play={play} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Round({ view, play }: { view: View; play: Scored }) {
  if (!play.last_round) return null;
  if (play.mode === "solo") {
    return (
      <>
        <RoundOutcome view={view} round={play.last_round} />
        <SoloTrail view={view} round={play.last_round} />
      </>
    );
  }
  return (
    <>
      <RoundEnd round={play.last_round} />
      {play.mode === "team" ? (
        <TeamTrail view={view} round={play.last_round} />
      ) : (
        <ShoutFeed whole view={view} round={play.last_round} />
      )}
    </>
  );
}
