import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Clue, Send, View } from "../../../api/types";
import { choices, nameOf, offered } from "../../../api/view";
import { pieces as say } from "../../../strings/en/breadcrumbs";
import { Button } from "../../../ui/Button";
import { Breadboard } from "./Breadboard";
import { ClueSheet } from "./ClueSheet";

interface Props {
  view: View;
  clues: Clue[];
  loavesOn: (slot: number) => ComponentChildren;
  /** Some loaves are face up. */
  roomy: boolean;
  /** It is too late to strike a clue, which can only be called untrue. */
  doubting?: boolean;
  send?: Send;
}

/** One round's clues and loaves on the breadboard, where a clue can be opened and challenged. */
export function ClueTrail({ view, clues, loavesOn, roomy, doubting, send }: Props) {
  const [opened, setOpened] = useState<number | null>(null);
  const strikable = send ? choices<number>(offered(view, "strike"), "clue") : [];
  const clue = clues[opened ?? -1];
  const objectors = (doubting ? clue?.doubts : clue?.strikes) ?? [];

  function strike(slot: number) {
    send?.({ type: "strike", clue: slot });
    setOpened(null);
  }

  return (
    <>
      <Breadboard
        clues={clues}
        loavesOn={loavesOn}
        faceUp={roomy}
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
              <p class="soft">{doubting ? say.doubtHint : say.strikeHint}</p>
              <Button icon="flag" onClick={() => strike(opened)}>
                {doubting ? say.doubt : say.strike}
              </Button>
            </>
          )}
        </ClueSheet>
      )}
    </>
  );
}
