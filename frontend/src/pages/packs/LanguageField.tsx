import { useState } from "preact/hooks";
import { t } from "../../locales/i18n";
import { languageName, usualLanguages } from "../../locales/languageNames";
import { Field } from "../../ui/Form";
import { Select } from "../../ui/Select";

const LONGEST_TAG = 35;

export function LanguageField({
  value,
  onChange,
}: {
  value: string;
  onChange: (tag: string) => void;
}) {
  const [typing, setTyping] = useState(false);
  const tags = [...new Set([...usualLanguages(), ...(typing || !value ? [] : [value])])];
  const other = typing || !value;
  const name = languageName(value);
  return (
    <>
      <Select
        label={t("Language of the phrases")}
        options={[
          ...tags.map((tag): [string, string] => [tag, languageName(tag)]),
          ["", t("Another language")],
        ]}
        value={other ? "" : value}
        onChange={(tag) => {
          setTyping(!tag);
          onChange(tag);
        }}
      />
      {other && (
        <Field
          label={t("Language code")}
          name="language"
          hint={name === value ? t("Such as “it” or “pt-BR”.") : name}
          maxLength={LONGEST_TAG}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          value={value}
          onInput={(event) => {
            setTyping(true);
            onChange(event.currentTarget.value.trim());
          }}
        />
      )}
    </>
  );
}
