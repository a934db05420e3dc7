import { useState } from "preact/hooks";
import type { Send, View } from "../../api/types";
import { choices, nameOf, offered } from "../../api/view";
import { solo as say } from "../../strings/en/breadcrumbs";
import { Button } from "../../ui/Button";
import { Breadboard } from "../pieces/Breadboard";
import { ClueSheet } from "../pieces/ClueSheet";
import { Loaf, TurnedLoaf } from "../pieces/Loaf";
import { bakerAt, isFaceUp, type Round } from "./round";

interface Props {
  view: View;
  round: Round;
  send?: Send;
}

/** One round's clues and loaves on the breadboard. */
export function Trail({ view, round, send }: Props) {
  const [opened, setOpened] = useState<number | null>(null);
  const faceUp = isFaceUp(round);
  const strikable = send ? choices<number>(offered(view, "strike"), "clue") : [];
  const clue = round.clues[opened ?? -1];
  const objectors = (faceUp ? clue?.doubts : clue?.strikes) ?? [];

  const loavesOn = (slot: number) =>
    round.guesses.map(({ seat, clue, text, correct }, turn) => {
      if (clue !== slot) return null;
      const baker = bakerAt(view, seat);
      if (!faceUp) return <Loaf key={seat} baker={baker} />;
      return <TurnedLoaf key={seat} baker={baker} text={text} correct={correct} turn={turn} />;
    });

  function strike(slot: number) {
    send?.({ type: "strike", clue: slot });
    setOpened(null);
  }

  return (
    <>
      <Breadboard
        clues={round.clues}
        loavesOn={loavesOn}
        faceUp={faceUp}
        flagged={strikable}
        onOpen={setOpened}
      />
      {clue && opened !== null && (
        <ClueSheet slot={opened} clue={clue} onClose={() => setOpened(null)}>
          {objectors.length > 0 && (
            <p>{say.objectors(objectors.map((seat) => nameOf(view, seat)))}</p>
          )}
          {strikable.includes(opened) && (
            <>
              <p class="soft">{faceUp ? say.doubtHint : say.strikeHint}</p>
              <Button icon="flag" onClick={() => strike(opened)}>
                {faceUp ? say.doubt : say.strike}
              </Button>
            </>
          )}
        </ClueSheet>
      )}
    </>
  );
}
