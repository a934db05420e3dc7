import type { ComponentChildren } from "preact";
import { t } from "../../../locales/i18n";
import { classes } from "../../../ui/classes";
import type { BoardProps } from "../../contract";
import "./BoardLayout.css";

interface Props {
  size: BoardProps["size"];
  round: number;
  goal: number;
  /** How many loaves are being turned over just now, if any. */
  revealing?: number;
  /** A control that is shown after the round's number. */
  tool?: ComponentChildren;
  /** The scores and the cards. */
  side: ComponentChildren;
  controls: ComponentChildren;
  /** The breadboard, or whatever stands in its place. */
  children: ComponentChildren;
}

/** The layout of the board, which every mode shares. */
export function BoardLayout({
  size,
  round,
  goal,
  revealing,
  tool,
  side,
  controls,
  children,
}: Props) {
  return (
    <div
      class={classes("crumbs", size, revealing !== undefined && "revealing")}
      style={{ "--loaves": revealing ?? 0 }}
    >
      <div class="crumbs-table">
        <div class="crumbs-side">
          <div class="crumbs-round">
            <h2>{t("Round {round}", { round })}</h2>
            <span class="soft">
              {t(
                {
                  message: "First to {goal}",
                  comment: "The first player to reach this many points wins.",
                },
                { goal },
              )}
            </span>
            {tool}
          </div>
          {side}
        </div>
        {children}
      </div>
      {controls}
    </div>
  );
}
