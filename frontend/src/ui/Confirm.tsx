import type { ComponentChildren } from "preact";
import { t } from "../locales/i18n";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

interface Props {
  title: string;
  /** The words on the button that goes ahead. */
  yes: string;
  onYes: () => void;
  /** Called whatever the answer, so it is the place to unmount this. */
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, yes, onYes, onClose, children }: Props) {
  const goAhead = (event: MouseEvent) => {
    // Ignores the second tap of the double tap that opened this dialog.
    if (event.detail > 1) return;
    onYes();
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <div class="sheet-buttons">
        <Button big onClick={onClose}>
          {t({ message: "Not yet", comment: "Cancels something that cannot be undone." })}
        </Button>
        <Button big kind="primary" onClick={goAhead}>
          {yes}
        </Button>
      </div>
    </Sheet>
  );
}
