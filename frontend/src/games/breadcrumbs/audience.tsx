import type { View } from "../../api/types";
import { said } from "../../api/view";
import { useDraft } from "../../app/drafts";
import { site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Composer } from "../../ui/Composer";
import type { GameFrontEnd, PredictProps } from "../contract";

/** A private Shout It Out takes guesses at once, as clues may be spoken. A bot's never are. */
const awaitsATypedClue = ({ play, seats }: View) =>
  play?.mode === "shout" && !play.clues.length && seats[play.cluegiver]?.bot;

function GuessAlong({ view, answers, predict }: PredictProps) {
  const [question] = view.questions;
  const draft = useDraft(`guess along ${question?.id}`);
  if (!question) return null;
  if (awaitsATypedClue(view))
    return <p class="soft">{t("You can guess along once there is a clue.")}</p>;
  const guess = answers[question.id]?.text;
  if (guess) {
    return (
      <p class="action-note" role="status">
        {t("You guessed “{guess}”. Wait for the reveal!", { guess: said(String(guess)) })}
      </p>
    );
  }
  return (
    <Composer
      label={t("{points, plural, one {One guess, for # point} other {One guess, for # points}}", {
        points: question.worth,
      })}
      submit={t({ message: "Guess", comment: "A button that sends a guess." })}
      maxLength={site.value.guess_length}
      draft={draft}
      onSubmit={(text) => predict(question.id, { text })}
    />
  );
}

export const audience: GameFrontEnd["audience"] = {
  Controls: GuessAlong,
  tally: ({ right, answers }) => t("Audience: {right} of {answers} got it", { right, answers }),
};
