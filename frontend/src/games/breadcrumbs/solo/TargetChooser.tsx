import { useState } from "preact/hooks";
import type { Target } from "../../../api/types";
import { choices, offered } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { ActionBar } from "../../../ui/ActionBar";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { UserText } from "../../../ui/UserText";
import { SecretPhrase } from "../pieces/PhraseCard";
import type { SoloProps } from "./round";
import { TargetCard } from "./TargetCard";
import "./TargetChooser.css";

const INSTRUCTIONS = {
  exactly_one: t("Give clues so that just one guesser gets it right."),
  all_but_one: t("Give clues so that everyone gets it right but one."),
  how_many: t("Call how many guessers will get it right."),
  who: t("Call exactly who will get it right: someone, but not everyone."),
} satisfies Record<Target["kind"], string>;

/** The cluegiver's target card, with the choice of a number or of players if the card needs one. */
export function TargetChooser({ view, play, send }: SoloProps) {
  const counts = choices<number>(offered(view, "choose_target"), "count");
  const [count, setCount] = useState(counts[0]);
  const [seats, setSeats] = useState<number[]>([]);
  if (!play.target) return null;
  const naming = play.target.kind === "who";
  const toggle = (seat: number) =>
    setSeats(seats.includes(seat) ? seats.filter((other) => other !== seat) : [...seats, seat]);

  return (
    <div class="target-chooser">
      <SecretPhrase label={t("Your secret phrase")} phrase={play.phrase} />
      <TargetCard large view={view} target={play.target} />
      <p>{INSTRUCTIONS[play.target.kind]}</p>
      {counts.length > 0 && (
        <Choice
          label={t("How many will be right?")}
          options={counts.map((value) => ({ value, label: value }))}
          value={count}
          onChange={setCount}
        />
      )}
      {naming && (
        <fieldset class="choice-tiles" aria-label={t("Who will be right?")}>
          {view.seats
            .filter(({ seat }) => seat !== play.cluegiver)
            .map((guesser) => (
              <label key={guesser.seat} class="choice-tile">
                <input
                  type="checkbox"
                  checked={seats.includes(guesser.seat)}
                  onChange={() => toggle(guesser.seat)}
                />
                <Avatar seat={guesser} />
                <UserText text={guesser.name} />
              </label>
            ))}
        </fieldset>
      )}
      <ActionBar>
        <Button
          big
          kind="primary"
          disabled={naming && !seats.length}
          onClick={() => send({ type: "choose_target", count, seats: naming ? seats : undefined })}
        >
          {t("On to the clues")}
        </Button>
      </ActionBar>
    </div>
  );
}
