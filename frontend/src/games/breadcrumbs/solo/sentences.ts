import type { Happening, SoloHappening, View } from "../../../api/types";
import { nameOf, offered, said } from "../../../api/view";
import { soloPrompts as ask, soloStory as say } from "../../../strings/en/breadcrumbs";
import { nextClue } from "../pieces/Breadboard";
import { playOf } from "./round";

export function prompt(view: View): string {
  const play = playOf(view);
  const cluegiver = nameOf(view, play.cluegiver);
  const waiting = ask.waitingFor(view.waiting.map((seat) => nameOf(view, seat)));
  const yours = view.you !== null && view.waiting.includes(view.you);
  switch (play.phase) {
    case "choose_phrase":
      return yours ? ask.choosePhrase : ask.choosingPhrase(cluegiver);
    case "choose_target":
      return yours ? ask.chooseTarget : ask.choosingTarget(cluegiver);
    case "clue":
      if (!yours) return ask.givingClue(cluegiver, nextClue(play));
      return play.clues.at(-1)?.struck ? ask.replaceClue : ask.giveClue(nextClue(play));
    case "guess":
      if (!yours) return waiting;
      return offered(view, "wait") ? ask.guessOrWait : ask.mustGuess;
    default:
      if (play.appeals.some((appeal) => appeal.accepted === null)) {
        return yours ? ask.vote : ask.voting;
      }
      return play.continued.includes(view.you ?? -1) ? waiting : ask.reveal;
  }
}

export function tell(happening: Happening, view: View): string | null {
  const { type, seat, round, clue, text, appellant, accepted } = happening as SoloHappening;
  const name = nameOf(view, seat);
  const slot = (clue ?? 0) + 1;
  const secret = text ? said(text) : null;
  switch (type) {
    case "round_begun":
      return say.roundBegun(round ?? 1, name);
    case "phrase_chosen":
      return say.phraseChosen(name, secret);
    case "target_set":
      return say.targetSet(name);
    case "clue_given":
      return say.clueGiven(slot, said(text));
    case "guess_placed":
      return say.guessPlaced(name, slot, secret);
    case "waited":
      return say.waited(name);
    case "strike_called":
      return say.strikeCalled(name, slot);
    case "clue_struck":
      return say.clueStruck(slot);
    case "last_call_made":
      return say.lastCall;
    // The phrase is told with the points, so that the story does not spoil the reveal.
    case "guesses_revealed":
      return say.revealed;
    case "clue_doubted":
      return say.clueDoubted(name, slot);
    case "appeal_made":
      return say.appealMade(name);
    case "vote_cast":
      return say.voteCast(name, nameOf(view, appellant), Boolean(accepted));
    case "appeal_decided":
      return say.appealDecided(name, Boolean(accepted));
    case "round_scored":
      return tellScore(happening as SoloHappening, view);
    case "round_skipped":
      return say.skipped;
    default:
      return null;
  }
}

function tellScore({ points, hit }: SoloHappening, view: View): string {
  const scored = playOf(view).last_round;
  // After a long time offline, the view may be of a later round than this happening.
  const phrase = scored && String(scored.points) === String(points) ? said(scored.phrase) : null;
  const gains = (points ?? []).flatMap((gain, seat) =>
    gain ? [say.gain(nameOf(view, seat), gain)] : [],
  );
  return say.scored(phrase, Boolean(hit), gains);
}
