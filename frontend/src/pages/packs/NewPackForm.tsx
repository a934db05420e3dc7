import { useMemo } from "preact/hooks";
import type { Pack } from "../../api/types";
import { uuid } from "../../api/uuid";
import { t } from "../../locales/i18n";
import { addPack } from "./client";
import { Discard } from "./Discard";
import { type Draft, edited } from "./draft";
import { Editor } from "./Editor";
import { ImportList } from "./ImportList";
import { useAttempt } from "./useAttempt";

interface Props {
  draft: Draft | null;
  onChange: (draft: Draft | null) => void;
  onSaved: (pack: Pack) => void;
}

/** Asks for a list, shows what was read from it for editing, and saves it as a pack. */
export function NewPackForm({ draft, onChange, onSaved }: Props) {
  const { busy, problem, attempt } = useAttempt();
  // The id changes only with the draft, so a retry does not save a second pack.
  const id = useMemo(uuid, [draft]);

  async function save(ready: Draft) {
    const pack = await addPack({ id, ...edited(ready) });
    onChange(null);
    onSaved(pack);
  }

  if (!draft) {
    return (
      <div class="card">
        <ImportList onRead={onChange} />
      </div>
    );
  }
  return (
    <Editor
      draft={draft}
      onChange={onChange}
      busy={busy}
      problem={problem}
      action={t("Save the pack")}
      onAction={() => attempt(() => save(draft))}
    >
      <Discard label={t("Start again")} onYes={() => onChange(null)} />
    </Editor>
  );
}
