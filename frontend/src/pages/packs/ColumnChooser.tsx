import { useState } from "preact/hooks";
import type { PackColumn, PackPreview } from "../../api/types";
import { t } from "../../locales/i18n";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Form";
import { Select } from "../../ui/Select";
import { Switch } from "../../ui/Switch";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import "./ColumnChooser.css";
import { previewPack, type ReadingChoice } from "./client";

type Role = PackColumn["role"];

const ROLES = {
  phrase: t({ message: "Phrases", context: "what a column holds" }),
  alias: t({ message: "Aliases", context: "what a column holds" }),
  clue: t({ message: "Clues", context: "what a column holds" }),
  ignore: t({ message: "Leave out", comment: "Do not use this column." }),
} satisfies Record<Role, string>;

const SEPARATORS = {
  tab: t({ message: "Tab", comment: "The key." }),
  comma: t("Comma"),
  semicolon: t("Semicolon"),
  dash: t("Dash"),
  bar: t({ message: "Bar", comment: "The sign “|”." }),
  none: t("None: keep each row whole"),
};

const LONGEST_SEPARATOR = 10;

interface Props {
  file: File;
  /** How the server read the file unaided. */
  first: PackPreview;
  onDone: (preview: PackPreview) => void;
  onBack: () => void;
}

/** Shows a file's columns, and has the server read it again after each thing that the host says. */
export function ColumnChooser({ file, first, onDone, onBack }: Props) {
  const inDoubt = first.problem?.code === "ambiguous";
  const [choice, setChoice] = useState<ReadingChoice>({});
  const [last, setLast] = useState(first);
  const [typing, setTyping] = useState(false);
  const load = useLoad(async () => {
    const untouched = Object.keys(choice).length === 0 && !inDoubt;
    return untouched ? first : readAs(file, first.language, choice);
  }, [JSON.stringify(choice)]);
  if (load.value && load.value !== last) setLast(load.value);

  const { columns, phrases, header } = last;
  const separator = choice.separator ?? last.separator;
  const unnamed = typing || (separator !== null && !(separator in SEPARATORS));
  const roles = choice.columns ?? rolesOf(columns);
  const trouble = load.problem?.message ?? load.value?.problem?.detail;

  return (
    <div class="stack column-chooser" aria-busy={!load.value && !load.problem}>
      <h2>{t("What does each column hold?")}</h2>
      <div class="pack-columns">
        {columns.map(({ index, title, cells }) => (
          <div key={index} data-role={roles[index]}>
            <Select
              label={t("Column {number}", { number: index + 1 })}
              options={Object.entries(ROLES)}
              value={roles[index] ?? "ignore"}
              onChange={(role) =>
                setChoice({
                  ...choice,
                  columns: roles.map((old, at) => (at === index ? (role as Role) : old)),
                })
              }
            />
            <ul>
              {title && (
                <li class="column-title">
                  <UserText text={title} />
                </li>
              )}
              {cells.map((cell, at) => (
                <li key={at}>
                  <UserText text={cell} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <Switch
        label={t("The first row names the columns")}
        on={choice.header ?? header}
        onChange={(on) => setChoice({ ...choice, header: on })}
      />
      {separator !== null && (
        <Select
          label={t("Separator")}
          options={[...Object.entries(SEPARATORS), ["", t("Something else")]]}
          value={unnamed ? "" : separator}
          onChange={(name) => {
            setTyping(!name);
            if (name) setChoice({ header: choice.header, separator: name });
          }}
        />
      )}
      {unnamed && (
        <Field
          label={t("The text between columns")}
          name="separator"
          maxLength={LONGEST_SEPARATOR}
          autocomplete="off"
          defaultValue={typing ? "" : (separator ?? "")}
          onInput={({ currentTarget: { value } }) =>
            setChoice({ header: choice.header, separator: value || "none" })
          }
        />
      )}
      <Button kind="quiet" icon="back" onClick={onBack}>
        {t("Start again")}
      </Button>
      <ActionBar>
        {trouble && (
          <p class="form-word bad" role="alert">
            {trouble} {load.problem && <Button onClick={load.retry}>{t("Try again")}</Button>}
          </p>
        )}
        <Button
          kind="primary"
          big
          disabled={!load.value || Boolean(trouble)}
          onClick={() => onDone(last)}
        >
          {t("{count, plural, one {Use # phrase} other {Use # phrases}}", {
            count: phrases.length,
          })}
        </Button>
      </ActionBar>
    </div>
  );
}

/** The server leaves out empty columns, and wants a role for each. */
function rolesOf(columns: PackColumn[]): Role[] {
  const length = (columns.at(-1)?.index ?? 0) + 1;
  return Array.from(
    { length },
    (_, at) => columns.find(({ index }) => index === at)?.role ?? "ignore",
  );
}

/** If the server is in doubt, this tries the roles that it suggests, which the host will then see. */
async function readAs(file: File, language: string, choice: ReadingChoice) {
  const read = await previewPack(file, language, choice);
  if (choice.columns || read.problem?.code !== "ambiguous") return read;
  return previewPack(file, language, { ...choice, columns: rolesOf(read.columns) });
}
