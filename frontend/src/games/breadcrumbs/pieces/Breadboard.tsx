import type { ComponentChildren } from "preact";
import type { Clue } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { classes } from "../../../ui/classes";
import { Fitted } from "../../../ui/Fitted";
import "./Breadboard.css";
import { Crumb } from "./Crumb";

export const SLOTS = [0, 1, 2, 3, 4];

/** The number of the clue that comes next, from 1. A struck clue's slot is used again. */
export const nextClue = ({ clues }: { clues: Clue[] }) =>
  clues.length + (clues.at(-1)?.struck ? 0 : 1);

interface Props {
  clues: Clue[];
  /** The loaves that lie on a slot's clue, in the order that they were laid. */
  loavesOn: (slot: number) => ComponentChildren;
  /** The guessing is over, so the last clue needs no more room than the others. */
  settled: boolean;
  /** The slots whose clue the viewer may challenge. */
  flagged?: number[];
  onOpen: (slot: number) => void;
}

export function Breadboard({ clues, loavesOn, settled, flagged = [], onOpen }: Props) {
  return (
    <section class="breadboard" aria-label={t("Breadboard")}>
      <Fitted fromEnd>
        <ol>
          {SLOTS.map((slot) => {
            const clue = clues[slot];
            return (
              <li
                key={slot}
                class={classes(
                  "slot",
                  !clue && "empty",
                  !settled && slot === clues.length - 1 && "latest",
                )}
              >
                <span
                  class="slot-number"
                  role="img"
                  aria-label={
                    clue
                      ? t("Clue {slot}", { slot: slot + 1 })
                      : t("Clue {slot} is still to come", { slot: slot + 1 })
                  }
                >
                  {slot + 1}
                </span>
                {clue && (
                  <div class="slot-contents">
                    <Crumb
                      key={clue.text}
                      text={clue.text}
                      struck={clue.struck}
                      replaced={clue.replaced}
                      flagged={flagged.includes(slot)}
                      onOpen={() => onOpen(slot)}
                    />
                    <div class="slot-loaves">{loavesOn(slot)}</div>
                  </div>
                )}
              </li>
            );
          })}
        </ol>
      </Fitted>
    </section>
  );
}
