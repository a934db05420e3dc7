import { useState } from "preact/hooks";
import { t } from "../../locales/i18n";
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
      {field === "aliases"
        ? t("Other right answers, one a line")
        : t("Clues, one a line, subtlest first")}
      <textarea
        class="input"
        dir="auto"
        rows={Math.max(2, line[field].split("\n").length)}
        value={line[field]}
        onInput={(event) => onChange({ ...line, [field]: event.currentTarget.value })}
      />
    </label>
  );
  const summary = summarize(each(line.aliases).length, each(line.clues).length);
  return (
    <li class="phrase-row" data-at={at}>
      <span class="phrase-number soft">{row}</span>
      <input
        dir="auto"
        autocomplete="off"
        aria-label={t("Phrase {row}", { row })}
        disabled={line.removed}
        value={line.text}
        onInput={(event) => onChange({ ...line, text: event.currentTarget.value })}
      />
      {line.removed ? (
        <Button kind="quiet" onClick={() => onChange({ ...line, removed: false })}>
          {t({ message: "Put back", comment: "Restore a removed phrase." })}
        </Button>
      ) : (
        <>
          <button
            type="button"
            class="phrase-summary"
            aria-label={t(
              {
                message: "{summary}: phrase {row}",
                comment: "{summary} is such as “1 alias, 3 clues”.",
              },
              { summary: summary.join(", "), row },
            )}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {summary.map((part) => (
              <span key={part}>{part}</span>
            ))}
          </button>
          <IconButton
            icon="close"
            label={t("Remove phrase {row}", { row })}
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

function summarize(aliases: number, clues: number): string[] {
  return [
    ...(aliases ? [t("{aliases, plural, one {# alias} other {# aliases}}", { aliases })] : []),
    clues ? t("{clues, plural, one {# clue} other {# clues}}", { clues }) : t("Add clues"),
  ];
}
