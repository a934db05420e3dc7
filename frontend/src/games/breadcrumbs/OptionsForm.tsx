import type { Play } from "../../api/types";
import { PackPicker } from "../../pages/packs/PackPicker";
import { modes as say } from "../../strings/en/breadcrumbs";
import { modeNames } from "../../strings/en/games";
import { Choice } from "../../ui/Choice";
import type { OptionsFormProps } from "../contract";

type Mode = Extract<Play, { points_to_win: number }>["mode"];

export function OptionsForm({ options, onChange }: OptionsFormProps) {
  const mode = (options.mode ?? "solo") as Mode;
  return (
    <>
      <Choice
        label={say.label}
        options={(Object.keys(say.hints) as Mode[]).map((value) => ({
          value,
          label: modeNames[value],
        }))}
        value={mode}
        onChange={(mode) => onChange({ ...options, mode })}
        hint={say.hints[mode]}
      />
      <PackPicker options={options} onChange={onChange} />
    </>
  );
}
