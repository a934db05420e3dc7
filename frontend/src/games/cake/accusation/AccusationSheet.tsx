import type { CakeView, Solution } from "../../../api/types";
import { formatList } from "../../../locales/format";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import type { Draft } from "../cakeView";
import "./AccusationSheet.css";
import { Marked } from "../art/Art";
import { useMarks } from "../detectives/marks";
import { named, useFacts } from "../facts";
import { sentence } from "../sentences";
import { AccusationPictures } from "./AccusationPictures";
import { LineUps } from "./LineUps";

interface Props {
  play: CakeView;
  draft: Draft;
  /** Null closes the dialog. */
  onChange: (draft: Draft | null) => void;
  onAccuse: (named: Solution) => void;
}

export function AccusationSheet({ play, draft, onChange, onAccuse }: Props) {
  const facts = useFacts();
  const marks = useMarks(play);
  const { suspect, time, drink } = draft;
  const whole = suspect && time && drink ? { suspect, time, drink } : null;
  const told = (
    <div class="cake-accusation">
      <AccusationPictures {...draft} />
      <p role="status">{sentence(facts, draft)}</p>
    </div>
  );

  if (whole && draft.checking) {
    const ruledOut = Object.values(whole).filter((id) => marks.of(id) === "crossed");
    return (
      <Sheet key="check" title={t("Are you sure?")} onClose={() => onChange(null)}>
        {told}
        {ruledOut.length > 0 && (
          <p class="cake-careful">
            {ruledOut.map((id) => (
              <Marked key={id} id={id} mark="crossed" />
            ))}
            {t("Careful! Your sheet rules out {names}.", {
              names: formatList(ruledOut.map((id) => named(facts, id))),
            })}
          </p>
        )}
        <p>{t("If all three are right, you win. If any part is wrong, you’re out.")}</p>
        <div class="sheet-buttons">
          <Button icon="back" onClick={() => onChange(whole)}>
            {t("Go back")}
          </Button>
          {/* Ignores the second tap of a double tap, which was meant for the previous button. */}
          <Button
            big
            kind="primary"
            icon="check"
            onClick={(event) => event.detail < 2 && onAccuse(whole)}
          >
            {t("Yes, accuse!")}
          </Button>
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet key="pick" title={t("Who ate the cake?")} onClose={() => onChange(null)}>
      <LineUps draft={draft} markOf={marks.of} onChange={onChange} />
      {told}
      <Button
        big
        kind="primary"
        icon="forward"
        disabled={!whole}
        onClick={() => onChange({ ...draft, checking: true })}
      >
        {t("That’s my answer")}
      </Button>
    </Sheet>
  );
}
