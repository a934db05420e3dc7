import type { ScoredShoutRound, ShoutView, View } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { TurnedLoaf } from "../pieces/Loaf";
import "../pieces/Breadboard.css";
import { Crumb } from "../pieces/Crumb";
import "./ShoutFeed.css";

/** Clues and guesses in the order that they came, with the latest always in sight. */
export function ShoutFeed({ view, round }: { view: View; round: ShoutView | ScoredShoutRound }) {
  const first = round.guesses_made - round.guesses.length;
  const loavesAfter = (clue: number | null) => (
    <div class="shout-feed-loaves">
      {round.guesses.map(
        ({ seat, team, text, correct, clue: after }, n) =>
          after === clue && (
            <TurnedLoaf
              key={first + n}
              baker={{ seat: team, name: view.seats[seat ?? -1]?.name ?? null }}
              text={text}
              correct={correct}
            />
          ),
      )}
    </div>
  );
  return (
    <section class="breadboard shout-feed" aria-label={t("Breadboard")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="shout-feed-scroll" tabIndex={0}>
        <ol>
          <li>{loavesAfter(null)}</li>
          {round.clues.map(({ clue, text }) => (
            <li key={clue}>
              <Crumb text={text} />
              {loavesAfter(clue)}
            </li>
          ))}
        </ol>
        {!round.clues_given && !round.guesses_made && (
          <p class="shout-feed-hush">{t("Clues and guesses land here as fast as they come.")}</p>
        )}
      </div>
    </section>
  );
}
