import { useState } from "preact/hooks";
import { editing } from "../../strings/en/packs";
import { Button, IconButton } from "../../ui/Button";
import { each, type Line } from "./draft";

interface Props {
  at: number;
  line: Line;
  onChange: (line: Line) => void;
}

export function PhraseRow({ at, line, onChange }: Props) {
  const [open, setOpen] = useState(false);
  const row = at + 1;
  const box = (field: "aliases" | "clues") => (
    <label>
      {editing[field]}
      <textarea
        class="input"
        dir="auto"
        rows={Math.max(2, line[field].split("\n").length)}
        value={line[field]}
        onInput={(event) => onChange({ ...line, [field]: event.currentTarget.value })}
      />
    </label>
  );
  const summary = editing.summary(each(line.aliases).length, each(line.clues).length);
  return (
    <li class="phrase-row" data-at={at}>
      <span class="phrase-number soft">{row}</span>
      <input
        dir="auto"
        autocomplete="off"
        aria-label={editing.phrase(row)}
        disabled={line.removed}
        value={line.text}
        onInput={(event) => onChange({ ...line, text: event.currentTarget.value })}
      />
      {line.removed ? (
        <Button kind="quiet" onClick={() => onChange({ ...line, removed: false })}>
          {editing.putBack}
        </Button>
      ) : (
        <>
          <button
            type="button"
            class="phrase-summary"
            aria-label={editing.details(summary.join(", "), row)}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {summary.map((part) => (
              <span key={part}>{part}</span>
            ))}
          </button>
          <IconButton
            icon="close"
            label={editing.remove(row)}
            onClick={() => onChange({ ...line, removed: true })}
          />
        </>
      )}
      {open && !line.removed && (
        <div class="phrase-details">
          {box("aliases")}
          {box("clues")}
        </div>
      )}
    </li>
  );
}
