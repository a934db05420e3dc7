import type { Send, View } from "../../../api/types";
import { ClueTrail } from "../pieces/ClueTrail";
import { Loaf, TurnedLoaf } from "../pieces/Loaf";
import { bakerAt, isFaceUp, type Round } from "./round";

export function SoloTrail({ view, round, send }: { view: View; round: Round; send?: Send }) {
  const faceUp = isFaceUp(round);
  const loavesOn = (slot: number) =>
    round.guesses.map(({ seat, clue, text, correct }) => {
      if (clue !== slot) return null;
      const baker = bakerAt(view, seat);
      if (!faceUp && text === null) return <Loaf key={seat} baker={baker} />;
      return <TurnedLoaf key={seat} baker={baker} text={text} correct={correct} />;
    });
  return (
    <ClueTrail view={view} clues={round.clues} loavesOn={loavesOn} settled={faceUp} send={send} />
  );
}
