import { getGame } from "../../api/client";
import type { BreadcrumbsFacts, Play } from "../../api/types";
import { t } from "../../locales/i18n";
import { PackPicker } from "../../pages/packs/PackPicker";
import { Choice } from "../../ui/Choice";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import type { OptionsFormProps } from "../contract";
import { MODE_NAMES } from "./modeNames";
import { PointsChoice } from "./PointsChoice";

const MODE_HINTS = {
  solo: t(
    "3–8 players, each for themselves. One guess a round, and a secret target for the cluegiver.",
  ),
  team: t("4–12 players in two teams, who confer in private and guess after every clue."),
  shout: t("4–12 players in two teams. No turns: the first right guess scores."),
};

type Mode = Extract<Play, { points_to_win: number }>["mode"];

export function OptionsForm({ options, onChange }: OptionsFormProps) {
  const load = useLoad(() => getGame("breadcrumbs"), []);
  return <Loaded load={load}>{(facts) => <Fields {...{ options, onChange, facts }} />}</Loaded>;
}

function Fields({ options, onChange, facts }: OptionsFormProps & { facts: BreadcrumbsFacts }) {
  const mode = (options.mode ?? "solo") as Mode;
  const usual = facts.modes.find(({ id }) => id === mode)?.points_to_win;
  return (
    <>
      <Choice
        label={t("Way to play")}
        options={MODE_NAMES.map(({ id, name }) => ({ value: id, label: name }))}
        value={mode}
        onChange={(mode) => onChange({ ...options, mode, points_to_win: null })}
        hint={MODE_HINTS[mode]}
      />
      <PackPicker options={options} onChange={onChange} decks={facts.decks} />
      {usual && (
        <PointsChoice
          usual={usual}
          value={(options.points_to_win ?? null) as number | null}
          onChange={(points_to_win) => onChange({ ...options, points_to_win })}
        />
      )}
    </>
  );
}
