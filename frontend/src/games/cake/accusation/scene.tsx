import type { ToldStep, View } from "../../../api/types";
import { playerName } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { Avatar } from "../../../ui/Avatar";
import { classes } from "../../../ui/classes";
import type { Scene } from "../../contract";
import { latest } from "../cakeView";
import type { Facts } from "../facts";
import { sentence } from "../sentences";
import { AccusationPictures } from "./AccusationPictures";
import "./scene.css";

/** An accusation is named part by part, and then judged. What the accuser saw is not shown. */
export function scene(facts: Facts, step: ToldStep, view: View): Scene | null {
  const accusation = latest([step], "accused")?.accusation;
  const accuser = view.seats[accusation?.seat ?? -1];
  if (!accusation || !accuser) return null;
  const { suspect, time, drink, right } = accusation;
  const name = playerName(view, accuser.seat);
  return {
    title: t("{name} accuses!", { name }),
    beats: [
      { ms: 700, sound: "flip" },
      { ms: 700, sound: "flip" },
      { ms: 700, sound: "flip" },
      { ms: 1000, sound: "drumroll" },
      { ms: 1700, sound: right ? "right" : "wrong" },
    ],
    draw: (beat) => (
      <div class="cake-scene">
        <Avatar seat={accuser} />
        <AccusationPictures
          suspect={suspect}
          time={beat > 0 ? time : undefined}
          drink={beat > 1 ? drink : undefined}
        />
        <p class={classes("on-cue", beat > 1 && "shown")}>{sentence(facts, accusation)}</p>
        <strong class={classes("on-cue", beat > 3 && "shown", right && "right")}>
          {right ? t("That’s right!") : t("That’s wrong, so {name} is out.", { name })}
        </strong>
      </div>
    ),
    cutBy: [],
  };
}
