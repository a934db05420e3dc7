import type { GameEntry, GameOptions } from "../../games/contract";
import { formatDuration } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Choice } from "../../ui/Choice";
import { ClockChoice } from "./ClockChoice";

const HOUR = 3600;
const DAY = 24 * HOUR;
const SLOW_CLOCKS = [HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY];

export interface Pace {
  correspondence: boolean;
  timer_seconds: number | null;
}

export const A_MOVE_A_DAY: Pace = { correspondence: true, timer_seconds: DAY };

export const usualPace = (visibility: string): Pace => ({
  correspondence: false,
  timer_seconds: visibility === "public" ? 60 : null,
});

/** The chosen pace, unless the game's options have since been changed to a way that is only live. */
export function paceInForce(
  game: GameEntry,
  options: GameOptions,
  chosen: Pace,
  usual: Pace,
): Pace {
  return chosen.correspondence && game.liveOnly?.(options) ? usual : chosen;
}

interface Props {
  value: Pace;
  /** What choosing a live game gives. */
  usual: Pace;
  liveOnly?: boolean;
  onChange: (pace: Pace) => void;
}

export function PaceChoice({ value, usual, liveOnly, onChange }: Props) {
  const setClock = (timer_seconds: number | null) => onChange({ ...value, timer_seconds });
  return (
    <>
      {!liveOnly && (
        <Choice
          label={t("How will you play?")}
          options={[
            {
              value: false,
              label: t({ message: "Live", comment: "Everyone plays at the same time." }),
            },
            { value: true, label: t("By correspondence") },
          ]}
          value={value.correspondence}
          onChange={(slow) => onChange(slow ? A_MOVE_A_DAY : usual)}
          hint={
            value.correspondence
              ? t("Move when it suits you. Everyone is told when it is their turn.")
              : undefined
          }
        />
      )}
      {value.correspondence ? (
        <Choice
          label={t("Time for each move")}
          options={SLOW_CLOCKS.map((value) => ({ value, label: formatDuration(value) }))}
          value={value.timer_seconds}
          onChange={setClock}
        />
      ) : (
        <ClockChoice value={value.timer_seconds} onChange={setClock} />
      )}
    </>
  );
}
