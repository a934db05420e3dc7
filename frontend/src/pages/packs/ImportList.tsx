import { useId, useState } from "preact/hooks";
import { bringing } from "../../strings/en/packs";
import { Button } from "../../ui/Button";
import "../../ui/Form.css";
import "./ImportList.css";
import { previewPack } from "./client";
import { type Draft, draftOf } from "./draft";
import { useAttempt } from "./useAttempt";

/** Has the server read a pasted list or a file. Nothing is saved. */
export function ImportList({ onRead }: { onRead: (draft: Draft) => void }) {
  const id = useId();
  const [pasted, setPasted] = useState("");
  const { busy, problem, attempt } = useAttempt();
  const read = (file: File, name: string) =>
    attempt(async () => onRead(draftOf(name, await previewPack(file))));

  function upload(chooser: HTMLInputElement) {
    const file = chooser.files?.[0];
    // Or choosing the same file again, once it is mended, would do nothing.
    chooser.value = "";
    if (file) read(file, file.name.replace(/\.\w+$/, ""));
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
        <label for={id}>{bringing.paste}</label>
        <textarea
          id={id}
          class="input"
          dir="auto"
          rows={7}
          required
          placeholder={bringing.example}
          aria-describedby={`${id}-hint`}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <p id={`${id}-hint`} class="soft">
          {bringing.hint}
        </p>
      </div>
      {problem && (
        <p class="form-word bad" role="alert">
          {problem.message}
        </p>
      )}
      <Button type="submit" kind="primary" big>
        {busy ? bringing.reading : bringing.read}
      </Button>
      <label class="file-drop">
        <strong>{bringing.upload}</strong>
        <span class="soft">{bringing.formats}</span>
        <input type="file" disabled={busy} onChange={(event) => upload(event.currentTarget)} />
      </label>
      <Columns />
    </form>
  );
}

function Columns() {
  const [titles = [], cells = []] = bringing.sample;
  return (
    <details>
      <summary>{bringing.columnsTitle}</summary>
      <p class="soft">{bringing.columns}</p>
      <table>
        <tbody>
          <tr>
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
