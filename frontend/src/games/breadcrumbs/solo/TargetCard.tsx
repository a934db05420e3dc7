import type { Target, View } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { formatList } from "../../../locales/format";
import { t } from "../../../locales/i18n";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import { LOAF } from "../pieces/shapes";
import { TARGET_NAMES } from "./labels";
import "./TargetCard.css";

/** More than this many are shown as their avatars. */
const MOST_NAMES = 2;

type Mark = "right" | "wrong" | "unknown" | "picked";

/** Each card shows four guessers' loaves as they should turn out. */
const LOAVES: Record<Target["kind"], Mark[]> = {
  exactly_one: ["right", "wrong", "wrong", "wrong"],
  all_but_one: ["right", "right", "right", "wrong"],
  how_many: ["unknown", "unknown", "unknown", "unknown"],
  who: ["picked", "wrong", "wrong", "picked"],
};

const PAINT = {
  right: { fill: "var(--seat-3)", mark: "M20 20l7 7 13-14" },
  wrong: { fill: "#e9dcc3", mark: "M24 14l12 12M36 14L24 26" },
  unknown: { fill: "var(--butter)", mark: "" },
  picked: { fill: "var(--seat-1)", mark: "M23 14v1M37 14v1M21 23q9 8 18 0" },
};

export function TargetPicture({ kind }: { kind: Target["kind"] }) {
  return (
    <svg class="target-picture" viewBox="0 0 128 86" aria-hidden="true">
      {LOAVES[kind].map((mark, n) => (
        <g key={n} transform={`translate(${2 + (n % 2) * 64} ${3 + Math.floor(n / 2) * 42})`}>
          <path d={LOAF} fill={PAINT[mark].fill} stroke-width="2.5" />
          <path
            d={PAINT[mark].mark}
            fill="none"
            stroke-width="4.5"
            opacity={mark === "wrong" ? 0.5 : 1}
          />
          {mark === "unknown" && (
            <text x="30" y="29">
              {n < 3 ? n + 1 : "?"}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

interface Props {
  view: View;
  /** Null while it lies face down. */
  target: Target | null;
  /** Whether the target was hit. It is absent until the round is scored. */
  hit?: boolean;
}

export function TargetCard({ view, target, hit }: Props) {
  if (!target) {
    return (
      <p class="target-card card-back">
        <svg class="target-rings" viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="17" />
          <circle cx="20" cy="20" r="9.5" />
          <circle cx="20" cy="20" r="2" />
        </svg>
        <small>{t("Secret target")}</small>
      </p>
    );
  }
  return (
    <p class="target-card face-up">
      <TargetPicture kind={target.kind} />
      <span>
        <small>
          {t({
            message: "Target",
            comment: "The card that says how many guessers should be right.",
          })}
        </small>
        {target.seats && target.seats.length > MOST_NAMES ? (
          <strong role="img" aria-label={called(target, view)}>
            {view.seats.map(
              (seat) => target.seats?.includes(seat.seat) && <Avatar key={seat.seat} seat={seat} />,
            )}
          </strong>
        ) : (
          <strong>{called(target, view)}</strong>
        )}
      </span>
      {hit !== undefined && (
        <b class={classes("target-stamp", hit && "hit")}>
          {hit
            ? t({ message: "Hit!", comment: "The cluegiver met their target." })
            : t({ message: "Missed", comment: "The cluegiver did not meet their target." })}
        </b>
      )}
    </p>
  );
}

function called({ kind, count, seats }: Target, view: View): string {
  if (seats) {
    return t("Only {names}", { names: formatList(seats.map((seat) => nameOf(view, seat))) });
  }
  return count === null
    ? TARGET_NAMES[kind]
    : t({ message: "Exactly {count}", comment: "How many guessers should be right." }, { count });
}
