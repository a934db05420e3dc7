import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Problem } from "../../api/http";
import { t } from "../../locales/i18n";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { BLANK, type Draft, lacksClues } from "./draft";
import { ImportList } from "./ImportList";
import "./Editor.css";
import { LanguageField } from "./LanguageField";
import { PhraseList } from "./PhraseList";
import { Warnings } from "./Warnings";

interface Props {
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** Disables the fields during a request, because its answer will replace the draft. */
  busy: boolean;
  problem: Problem | null;
  action: string;
  onAction: () => void;
  /** Buttons for secondary actions, such as deleting the pack. */
  children: ComponentChildren;
}

export function Editor({ draft, onChange, busy, problem, action, onAction, children }: Props) {
  const form = useId();
  const [sought, setSought] = useState<{ at: number }>();
  const [bringing, setBringing] = useState(false);
  const clueless = draft.lines.filter(lacksClues).length;

  useEffect(() => {
    const row = problem?.params.row;
    if (typeof row === "number") setSought({ at: row - 1 });
  }, [problem]);

  function append({ lines, warnings }: Pick<Draft, "lines" | "warnings">) {
    onChange({ ...draft, lines: [...draft.lines, ...lines], warnings });
    setSought({ at: draft.lines.length });
    setBringing(false);
  }

  return (
    <>
      <fieldset class="pack-editor" disabled={busy}>
        <div class="card stack pack-about">
          <form
            id={form}
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              onAction();
            }}
          >
            <Field
              label={t("Name of the pack")}
              name="name"
              dir="auto"
              autocomplete="off"
              value={draft.name}
              onInput={(event) => onChange({ ...draft, name: event.currentTarget.value })}
            />
            <LanguageField
              value={draft.language}
              onChange={(language) => onChange({ ...draft, language })}
            />
          </form>
          <Warnings warnings={draft.warnings} />
          <p class="pack-bots soft">
            <Icon name="bot" />
            {clueless
              ? t(
                  "Bots can guess, but cannot give clues for this pack: {count, plural, one {# phrase has none} other {# phrases have none}}.",
                  { count: clueless },
                )
              : t("Every phrase has a clue, so bots can give clues too.")}
          </p>
        </div>
        <PhraseList
          lines={draft.lines}
          onChange={(lines) => onChange({ ...draft, lines })}
          sought={sought}
        >
          <Button icon="plus" onClick={() => append({ lines: [BLANK], warnings: draft.warnings })}>
            {t("Add a phrase")}
          </Button>
          <Button icon="copy" onClick={() => setBringing(true)}>
            {t("Add a list")}
          </Button>
        </PhraseList>
        <div class="row pack-more">{children}</div>
      </fieldset>
      <ActionBar>
        {problem && (
          <p class="form-word bad pack-problem" role="alert">
            {problem.message}
          </p>
        )}
        <Button type="submit" form={form} kind="primary" big aria-busy={busy}>
          {action}
        </Button>
      </ActionBar>
      {bringing && (
        <Sheet title={t("Add a list")} onClose={() => setBringing(false)}>
          <ImportList language={draft.language} onRead={append} />
        </Sheet>
      )}
    </>
  );
}
