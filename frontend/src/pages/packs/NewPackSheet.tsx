import { createPortal } from "preact";
import type { Pack } from "../../api/types";
import { t } from "../../locales/i18n";
import { Sheet } from "../../ui/Sheet";
import { useUnsaved } from "./draft";
import { NewPackForm } from "./NewPackForm";
import "./NewPackSheet.css";

interface Props {
  onSaved: (pack: Pack) => void;
  onClose: () => void;
}

/** Makes a pack without leaving the page, because a host who is away from a table is replaced. */
export function NewPackSheet({ onSaved, onClose }: Props) {
  const [draft, setDraft] = useUnsaved("new");
  // It is opened from inside a form, and a form cannot hold another.
  return createPortal(
    <Sheet wide title={t("A new pack")} onClose={onClose}>
      <div class="stack new-pack-sheet">
        <NewPackForm draft={draft} onChange={setDraft} onSaved={onSaved} />
      </div>
    </Sheet>,
    document.body,
  );
}
