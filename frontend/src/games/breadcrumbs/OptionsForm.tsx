import type { Play } from "../../api/types";
import { t } from "../../locales/i18n";
import { PackPicker } from "../../pages/packs/PackPicker";
import { Choice } from "../../ui/Choice";
import type { OptionsFormProps } from "../contract";
import { MODE_NAMES } from "./modeNames";

const MODE_HINTS = {
  solo: t(
    "3–8 players, each for themselves. One guess a round, and a secret target for the cluegiver.",
  ),
  team: t("4–12 players in two teams, who confer in private and guess after every clue."),
  shout: t("4–12 players in two teams. No turns: the first right guess scores."),
};

type Mode = Extract<Play, { points_to_win: number }>["mode"];

export function OptionsForm({ options, onChange }: OptionsFormProps) {
  const mode = (options.mode ?? "solo") as Mode;
  return (
    <>
      <Choice
        label={t("Way to play")}
        options={MODE_NAMES.map(({ id, name }) => ({ value: id, label: name }))}
        value={mode}
        onChange={(mode) => onChange({ ...options, mode })}
        hint={MODE_HINTS[mode]}
      />
      <PackPicker options={options} onChange={onChange} />
    </>
  );
}
