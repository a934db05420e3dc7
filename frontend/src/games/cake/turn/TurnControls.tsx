import type { ComponentChildren } from "preact";
import type { Order, View } from "../../../api/types";
import { nameOf, offered } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { ActionBar } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { Art } from "../art/Art";
import "./TurnControls.css";
import { playOf } from "../cakeView";
import { Die } from "./Die";
import { FINDING_ID } from "./LookResult";

const HINT_TEXTS = {
  furniture: t("Tap furniture"),
  pawn: t("Tap a pawn"),
  footprint: t("Tap a footprint"),
};

/** What to tap on the board, in words and in pictures. */
const HINTS = {
  furniture: ["chair", "piano"],
  pawn: ["scarlet", "green"],
  footprint: ["footprint_yellow", "footprint_white"],
};

interface Props {
  view: View;
  tumbling: boolean;
  pawnPicked: boolean;
  onOrder: (order: Order) => void;
  onAccuse: () => void;
}

/** The action bar of the player whose turn it is. */
export function TurnControls({ view, tumbling, pawnPicked, onOrder, onAccuse }: Props) {
  const { roll, look } = playOf(view);
  const hint = roll === "yellow" ? "furniture" : pawnPicked ? "footprint" : "pawn";
  const die = <Die roll={roll} tumbling={tumbling} />;
  return (
    <ActionBar>
      <button type="button" class="button cake-accuse" onClick={onAccuse}>
        <Art id="pointing" />
        {t("Accuse")}
      </button>
      {offered(view, "roll") ? (
        <Button key="roll" big kind="primary" data-next onClick={() => onOrder({ type: "roll" })}>
          <span aria-hidden="true">{die}</span>
          {t("Roll the die")}
        </Button>
      ) : offered(view, "end_turn") ? (
        <Button
          key="end"
          big
          kind="primary"
          icon="check"
          data-next
          aria-describedby={look ? FINDING_ID : undefined}
          onClick={() => onOrder({ type: "end_turn" })}
        >
          {look ? t("Put it back") : t("End my turn")}
        </Button>
      ) : (
        <div class="cake-hint">
          {die}
          <span>{HINT_TEXTS[hint]}</span>
          {HINTS[hint].map((id) => (
            <Art key={id} id={id} />
          ))}
        </div>
      )}
    </ActionBar>
  );
}

/** Shows everyone else the die, and whose turn it is. */
export function OtherPlayersTurn({
  view,
  tumbling,
  children,
}: Pick<Props, "view" | "tumbling"> & { children: ComponentChildren }) {
  const { roll, turn } = playOf(view);
  return (
    <div class="cake-other-turn">
      <Die roll={roll} tumbling={tumbling} />
      <span>{t("{name}’s turn", { name: nameOf(view, turn) })}</span>
      {children}
    </div>
  );
}
