import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Clue, Send, View } from "../../../api/types";
import { choices, nameOf, offered } from "../../../api/view";
import { formatList } from "../../../locales/format";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { Breadboard } from "./Breadboard";
import { ClueSheet } from "./ClueSheet";

interface Props {
  view: View;
  clues: Clue[];
  loavesOn: (slot: number) => ComponentChildren;
  /** The guessing is over. It is too late to strike a clue, which can only be called untrue. */
  settled: boolean;
  send?: Send;
}

/** One round's clues and loaves on the breadboard, where a clue can be opened and challenged. */
export function ClueTrail({ view, clues, loavesOn, settled, send }: Props) {
  const [opened, setOpened] = useState<number | null>(null);
  const strikable = send ? choices<number>(offered(view, "strike"), "clue") : [];
  const clue = clues[opened ?? -1];
  const objectors = (settled ? clue?.doubts : clue?.strikes) ?? [];

  function strike(slot: number) {
    send?.({ type: "strike", clue: slot });
    setOpened(null);
  }

  return (
    <>
      <Breadboard
        clues={clues}
        loavesOn={loavesOn}
        settled={settled}
        flagged={strikable}
        onOpen={setOpened}
      />
      {clue && opened !== null && (
        <ClueSheet slot={opened} clue={clue} onClose={() => setOpened(null)}>
          <div class="slot-loaves">{loavesOn(opened)}</div>
          {objectors.length > 0 && (
            <p>
              {t("Challenged by {names}.", {
                names: formatList(objectors.map((seat) => nameOf(view, seat))),
              })}
            </p>
          )}
          {strikable.includes(opened) && (
            <>
              <p class="soft">
                {settled
                  ? t("If every guesser calls it untrue, the cluegiver can’t score their target.")
                  : t(
                      "Unfair, empty or a repeat? If most guessers strike it, it must be replaced.",
                    )}
              </p>
              <Button icon="flag" onClick={() => strike(opened)}>
                {settled
                  ? t("Call it untrue")
                  : t({ message: "Strike this clue", comment: "Vote to reject a clue." })}
              </Button>
            </>
          )}
        </ClueSheet>
      )}
    </>
  );
}
