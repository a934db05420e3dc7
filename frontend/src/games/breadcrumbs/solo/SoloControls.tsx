import { choices, nameOf, offered, said } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { ActionBar } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { nextClue, SLOTS } from "../pieces/Breadboard";
import { ClueComposer } from "../pieces/ClueComposer";
import { GuessControls } from "../pieces/GuessControls";
import { guessOf, type SoloProps } from "./round";

/** The fields stay while others move, so that nobody loses a draft or their keyboard. */
export function SoloControls(props: SoloProps) {
  const { view, play } = props;
  if (play.phase === "reveal") return <AtTheReveal {...props} />;
  if (play.phase !== "clue" && play.phase !== "guess") return null;
  if (view.you === play.cluegiver) return <ClueControls {...props} />;
  return play.clues.length && !guessOf(play, view.you) ? (
    <GuessControls
      {...props}
      round={play.round}
      words={{
        writeGuess: t("Your one guess"),
        wait: t("Wait for another clue"),
        guessWarning: t("It’s your only guess this round, and you can’t take it back."),
      }}
    />
  ) : null;
}

function ClueControls({ view, play, send }: SoloProps) {
  const slot = nextClue(play);
  if (!offered(view, "give_clue") && (play.last_call || slot > SLOTS.length)) return null;
  return (
    <ActionBar>
      <ClueComposer view={view} send={send} round={play.round} slot={slot} />
    </ActionBar>
  );
}

function AtTheReveal({ view, play, send }: SoloProps) {
  const [seat] = choices<number>(offered(view, "vote"), "seat");
  if (seat !== undefined) {
    return (
      <ActionBar>
        <p class="action-note">
          {t("Should {name}’s “{guess}” count?", {
            name: nameOf(view, seat),
            guess: said(guessOf(play, seat)?.text),
          })}
        </p>
        <Button big icon="close" onClick={() => send({ type: "vote", seat, accept: false })}>
          {t("No")}
        </Button>
        <Button big icon="check" onClick={() => send({ type: "vote", seat, accept: true })}>
          {t({ message: "Count it", comment: "Accept a near miss as right." })}
        </Button>
      </ActionBar>
    );
  }
  return (
    <ActionBar>
      {offered(view, "appeal") && (
        <Button onClick={() => send({ type: "appeal" })}>{t("Mine should count")}</Button>
      )}
      {offered(view, "continue") ? (
        <Button big kind="primary" onClick={() => send({ type: "continue" })}>
          {t("See the points")}
        </Button>
      ) : (
        offered(view, "move_on") && (
          <Button onClick={() => send({ type: "move_on" })}>{t("Move on without them")}</Button>
        )
      )}
    </ActionBar>
  );
}
