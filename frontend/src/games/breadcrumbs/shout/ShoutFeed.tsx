import type { ScoredShoutRound, ShoutView, View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { classes } from "../../../ui/classes";
import { Fitted } from "../../../ui/Fitted";
import "../pieces/Breadboard.css";
import { Crumb } from "../pieces/Crumb";
import { TurnedLoaf } from "../pieces/Loaf";
import { shouterOf } from "../twoTeams/twoTeamView";
import "./ShoutFeed.css";

/** The board holds this many of the latest. The story has them all. */
const MOST_CLUES = 6;
const MOST_GUESSES = 8;

interface Props {
  view: View;
  round: ShoutView | ScoredShoutRound;
  /** Shows everything, in a place that can scroll. */
  whole?: boolean;
}

/** Clues and guesses in the order that they came, with the latest always in sight. */
export function ShoutFeed({ view, round, whole }: Props) {
  const clues = whole ? round.clues : round.clues.slice(-MOST_CLUES);
  const guesses = whole ? round.guesses : round.guesses.slice(-MOST_GUESSES);
  const first = round.guesses_made - guesses.length;
  const loavesAfter = (clue: number | null) => (
    <div class="slot-loaves">
      {guesses.map(
        (guess, n) =>
          guess.clue === clue && (
            <TurnedLoaf
              key={first + n}
              baker={shouterOf(view, guess)}
              text={guess.text}
              correct={guess.correct}
            />
          ),
      )}
    </div>
  );
  return (
    <section class="breadboard shout-feed" aria-label={t("Breadboard")}>
      <Fitted fromEnd>
        {round.clues_given || round.guesses_made ? (
          <ol>
            {clues.length === round.clues_given && <li>{loavesAfter(null)}</li>}
            {clues.map(({ clue, text }) => (
              <li key={clue} class={classes(clue === clues.at(-1)?.clue && "latest")}>
                <Crumb text={text} />
                {loavesAfter(clue)}
              </li>
            ))}
          </ol>
        ) : (
          <p class="shout-feed-hush">{t("Clues and guesses land here as fast as they come.")}</p>
        )}
      </Fitted>
    </section>
  );
}
