import type { CakeView } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { classes } from "../../../ui/classes";
import "./Die.css";
import { useFacts } from "../facts";

type Roll = NonNullable<CakeView["roll"]>;

const PIPS: Record<number, string> = {
  2: "M30 30h0M70 70h0",
  3: "M26 26h0M50 50h0M74 74h0",
  4: "M30 30h0M70 30h0M30 70h0M70 70h0",
};

/** The coloured faces show what they let you look under. */
const SHAPES = {
  yellow:
    "M31 46V32q0-12 19-12t19 12v14q-5 3-5 11H36q0-8-5-11zM18 56a7 7 0 0 1 14 0v6h36v-6a7 7 0 0 1 14 0l-5 6v19h-7l-2-6H32l-2 6h-7V62z",
  white:
    "M43 38a13 13 0 1 1 14 0h6a4 4 0 0 1 0 8h-6q1 16 10 25q9 1 9 14H24q0-13 9-14q9-9 10-25h-6a4 4 0 0 1 0-8z",
};

export function Face({ face }: { face: Roll }) {
  const counted = typeof face === "number";
  return (
    <svg
      class={classes("cake-face", counted ? "pips" : face)}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <path d={counted ? PIPS[face] : SHAPES[face]} />
    </svg>
  );
}

/** A cube with the rolled face in front. It stands on a corner until it is rolled. */
export function Die({ roll, tumbling }: { roll: Roll | null; tumbling: boolean }) {
  const { die } = useFacts();
  const front = roll === null ? 0 : die.indexOf(roll);
  return (
    <div
      class={classes("cake-die", roll === null ? "waiting" : tumbling && "tumbling")}
      role="img"
      aria-label={
        roll
          ? t(
              "{face, select, yellow {The die shows yellow} white {The die shows white} other {The die shows {face}}}",
              { face: roll },
            )
          : t("The die, not yet rolled")
      }
    >
      <div class="cake-cube">
        {[...die.slice(front), ...die.slice(0, front)].map((face, side) => (
          <div key={side}>
            <Face face={face} />
          </div>
        ))}
      </div>
    </div>
  );
}
