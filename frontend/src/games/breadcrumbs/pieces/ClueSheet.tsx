import type { ComponentChildren } from "preact";
import type { Clue } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { Sheet } from "../../../ui/Sheet";
import { Struck } from "./Crumb";
import { Quote } from "./PhraseCard";
import { PlayedText } from "./PlayedText";

interface Props {
  slot: number;
  clue: Clue;
  onClose: () => void;
  /** The loaves on the clue, and the controls for challenging it. */
  children?: ComponentChildren;
}

/** A dialog that shows the whole of a clue. */
export function ClueSheet({ slot, clue, onClose, children }: Props) {
  return (
    <Sheet title={t("Clue {slot}", { slot: slot + 1 })} onClose={onClose}>
      {clue.replaced && (
        <p class="soft">
          <Struck text={clue.replaced} />
        </p>
      )}
      <Quote>{clue.struck ? <Struck text={clue.text} /> : <PlayedText text={clue.text} />}</Quote>
      {children}
    </Sheet>
  );
}
