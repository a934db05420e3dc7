import { useId, useState } from "preact/hooks";
import type { PackPreview } from "../../api/types";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import "../../ui/Form.css";
import "./ImportList.css";
import { ownLanguage } from "../../locales/languageNames";
import { ColumnChooser } from "./ColumnChooser";
import { previewPack } from "./client";
import { type Draft, draftOf } from "./draft";
import { LanguageField } from "./LanguageField";
import { useAttempt } from "./useAttempt";

interface Props {
  /** The language of the pack that the list will join. For a new pack, the host is asked. */
  language?: string;
  onRead: (draft: Draft) => void;
}

/** Sends a pasted list or a file to the server to be parsed. Nothing is saved. */
export function ImportList({ language: fixed, onRead }: Props) {
  const id = useId();
  const [pasted, setPasted] = useState("");
  const [language, setLanguage] = useState(fixed ?? ownLanguage);
  const [table, setTable] = useState<{ file: File; name: string; preview: PackPreview }>();
  const { busy, problem, attempt } = useAttempt();
  const read = (file: File, name: string) =>
    attempt(async () => {
      const preview = await previewPack(file, language, {});
      if (needsALook(preview)) setTable({ file, name, preview });
      else onRead(draftOf(name, preview));
    });

  function upload(chooser: HTMLInputElement) {
    const file = chooser.files?.[0];
    // Clears the input, so that choosing the same file again after fixing it still fires an event.
    chooser.value = "";
    if (file) read(file, file.name.replace(/\.\w+$/, ""));
  }

  if (table) {
    return (
      <ColumnChooser
        file={table.file}
        first={table.preview}
        onDone={(preview) => onRead(draftOf(table.name, preview))}
        onBack={() => setTable(undefined)}
      />
    );
  }
  return (
    <form
      class="stack import-list"
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        read(new File([pasted], "pasted.txt"), "");
      }}
    >
      <div class="field">
        <label for={id}>{t("Paste or type your phrases")}</label>
        <textarea
          id={id}
          class="input"
          dir="auto"
          rows={7}
          required
          placeholder={t("Grandma’s trifle\nThe school play\nCamping in the rain")}
          aria-describedby={`${id}-hint`}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <p id={`${id}-hint`} class="soft">
          {t("One phrase a line, or one line with commas.")}{" "}
          {t("Cards from Quizlet or Anki work too.")}
        </p>
      </div>
      {!fixed && <LanguageField value={language} onChange={setLanguage} />}
      {problem && (
        <p class="form-word bad" role="alert">
          {problem.message}
        </p>
      )}
      <Button type="submit" kind="primary" big>
        {busy ? t("Reading…") : t("Read my list")}
      </Button>
      <label class="file-drop">
        <strong>{t("Or choose a file")}</strong>
        <span class="soft">{t("TXT, CSV, TSV, XLSX, ODS or XLS")}</span>
        <input type="file" disabled={busy} onChange={(event) => upload(event.currentTarget)} />
      </label>
      <Columns />
    </form>
  );
}

/** A plain list goes straight to the editor, unless its rows may hide an unknown separator. */
function needsALook({ problem, columns, phrases, header }: PackPreview): boolean {
  if (problem) return true;
  const marked = phrases.filter(({ text }) => /[^\p{L}\p{M}\p{N}\s'’.!?-]/u.test(text));
  const isOneLine = columns.every(({ cells }) => cells.length < 2);
  return (columns.length > 1 && !isOneLine) || header || marked.length > phrases.length / 2;
}

function Columns() {
  // The server knows the columns by these English titles.
  const titles = ["phrase", "aliases", "clue 1", "clue 2"];
  const cells = [t("Bicycle"), t("Bike"), t("A chain"), t("Two wheels")];
  return (
    <details>
      <summary>{t("Aliases and clues")}</summary>
      <p class="soft">
        {t(
          "In a spreadsheet, name the columns in the first row. An alias also counts as a right guess. With clues, bots can be the cluegiver.",
        )}
      </p>
      <table>
        <tbody>
          <tr translate={false}>
            {titles.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
          <tr>
            {cells.map((cell) => (
              <td key={cell}>{cell}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </details>
  );
}
