import type { View } from "../../api/types";
import { t } from "../../locales/i18n";
import { Choice } from "../../ui/Choice";
import { Switch } from "../../ui/Switch";

export type ChatOptions = Pick<View["options"], "chat" | "word_filter">;

interface Props {
  options: ChatOptions;
  visibility: View["visibility"];
  /** It is given only the option that changed. */
  onChange: (change: ChatOptions) => void;
}

/** A public table's words are always filtered, so only a private one has the switch. */
export function ChatChoice({ options, visibility, onChange }: Props) {
  return (
    <>
      <Choice
        label={t("What can people send in the chat?")}
        options={[
          { value: "on" as const, label: t("Messages") },
          { value: "reactions" as const, label: t("Reactions only") },
        ]}
        value={options.chat ?? "on"}
        onChange={(chat) => onChange({ chat })}
      />
      {visibility === "private" && (
        <Switch
          label={t("Filter out rude words")}
          on={options.word_filter ?? false}
          onChange={(word_filter) => onChange({ word_filter })}
        />
      )}
    </>
  );
}
