import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SoloView } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Fitted } from "../../../ui/Fitted";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import type { BoardProps } from "../../contract";
import type { TwoTeamView } from "../twoTeams/twoTeamView";
import "./BoardLayout.css";
import { ClueAdvice } from "./ClueAdvice";
import { followsASkip, roundOnShow } from "./rounds";

interface Props extends BoardProps {
  /** How the previous round went, for a dialog. */
  previous: ComponentChildren;
  /** The scores and the cards. */
  side: ComponentChildren;
  controls: ComponentChildren;
  /** The breadboard, or whatever stands in its place. */
  children: ComponentChildren;
}

/** The layout of the board, which every mode shares. */
export function BoardLayout(props: Props) {
  const { view, send, size, header, teamChat, previous, side, controls, children } = props;
  const play = view.play as SoloView | TwoTeamView;
  const { round, points_to_win: goal } = play;
  const looksBack = size === "hand" && play.last_round && !roundOnShow(play);
  return (
    <div class={classes("crumbs", size)}>
      {header}
      <div class="crumbs-table">
        <Fitted name="crumbs-side" fromEnd={view.you === play.cluegiver}>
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
            {looksBack && <PreviousRound>{previous}</PreviousRound>}
            {send && view.you === play.cluegiver && <ClueAdvice />}
          </div>
          {followsASkip(play) && (
            <p class="tip">
              <Icon name="skip" />
              {t("Round {round} was skipped, and nobody scored.", { round: round - 1 })}
            </p>
          )}
          {side}
        </Fitted>
        <div class="crumbs-main">{children}</div>
        {teamChat}
      </div>
      {controls}
    </div>
  );
}

function PreviousRound({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="replay" onClick={() => setOpen(true)}>
        {t("Previous round")}
      </Button>
      {open && (
        <Sheet title={t("Previous round")} onClose={() => setOpen(false)}>
          {children}
        </Sheet>
      )}
    </>
  );
}
