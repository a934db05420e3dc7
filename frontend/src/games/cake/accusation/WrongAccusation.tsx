/** Wrong accusations: what everyone heard, and what the accuser alone saw. */

import type { Accusation, View } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import { Art, Base } from "../art/Art";
import { playOf } from "../cakeView";
import { pieceValues, useFacts } from "../facts";
import "./WrongAccusation.css";
import { sentence } from "../sentences";
import { AccusationPictures } from "./AccusationPictures";

export function WrongAccusation({ view, accusation }: { view: View; accusation: Accusation }) {
  const facts = useFacts();
  return (
    <div class="cake-wrong-accusation">
      <AccusationPictures {...accusation} />
      <p>
        <strong>
          <Icon name="close" /> {t("{name} was wrong", { name: nameOf(view, accusation.seat) })}
        </strong>{" "}
        <s>{sentence(facts, accusation)}</s>
      </p>
    </div>
  );
}

export function WhatISaw({ view, onClose }: { view: View; onClose: () => void }) {
  const facts = useFacts();
  const mine = playOf(view).accusations.find(({ seat }) => seat === view.you);
  if (!mine?.glimpse) return null;
  const { suspect, time, drink, glimpse } = mine;
  const parts = [
    { said: suspect, saw: glimpse.base, right: glimpse.base === "crumbs", colour: "white" },
    { said: time, saw: glimpse.time, right: glimpse.time === time, colour: "white" },
    { said: drink, saw: glimpse.drink, right: glimpse.drink === drink, colour: "yellow" },
  ] as const;
  return (
    <Sheet title={t("Not quite!")} onClose={onClose}>
      <div class="cake-glimpse">
        <div aria-hidden="true">
          <span>{t("You said")}</span>
          <span>{t("You saw")}</span>
        </div>
        {parts.map(({ said, saw, right, colour }) => (
          <div key={said} class={classes("cake-glimpse-part", right && "right")}>
            <Art id={said} />
            <Base colour={colour} shows={saw} />
            <Icon name={right ? "check" : "close"} />
            <p class="visually-hidden">
              {right
                ? t("Right: you said {said} and saw {saw}.", pieceValues(facts, { said, saw }))
                : t("Wrong: you said {said} and saw {saw}.", pieceValues(facts, { said, saw }))}
            </p>
          </div>
        ))}
      </div>
      <p>
        {t(
          "The first base was under {suspect}. The other two are from the middle of the house.",
          pieceValues(facts, { suspect }),
        )}
      </p>
      <p>{t("Keep it a secret! The others are still looking.")}</p>
      <Button big kind="primary" icon="eye" onClick={(event) => event.detail < 2 && onClose()}>
        {t("Watch the rest")}
      </Button>
    </Sheet>
  );
}
