import { useState } from "preact/hooks";
import { t } from "../../../locales/i18n";
import { IconButton } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import "./ClueAdvice.css";
import { Crumb } from "./Crumb";

const TIPS = [
  {
    title: t("Start far away"),
    text: t(
      "Open with something that fits a hundred things. You can always come closer, but never go back.",
    ),
    example: t("It works nights"),
  },
  {
    title: t("Borrow its voice"),
    text: t("What would it boast or grumble about? Who looks after it, and what do they dread?"),
    example: t("Nobody should come near, and I tell them so"),
  },
  {
    title: t("Pick the small detail"),
    text: t("Leave out what it is famous for, and give what you would notice if you were there."),
    example: t("No corners to put a wardrobe in"),
  },
  {
    title: t("Aim at one person"),
    text: t("A shared holiday or a friend’s hobby reaches them, and passes the others by."),
    example: t("Where your hat blew off"),
  },
  {
    title: t("Let two clues cross"),
    text: t("Each can be vague, if only one thing stands where they meet."),
    example: t("Lots of stairs, and one window that matters"),
  },
  {
    title: t("Watch the loaves"),
    text: t(
      "If guesses are landing early, stay misty. If none is down by the fourth clue, be plain.",
    ),
    example: t("It keeps ships off the rocks"),
  },
];

/** A button that opens advice on giving clues. */
export function ClueAdvice() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="bulb" label={t("How to give a sly clue")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={t("How to give a sly clue")} onClose={() => setOpen(false)}>
          <p>
            {t(
              "A good clue makes sense afterwards to everyone, and beforehand to only a few. Suppose that your phrase is “Lighthouse”.",
            )}
          </p>
          <ol class="advice">
            {TIPS.map(({ title, text, example }) => (
              <li key={title}>
                <h3>{title}</h3>
                <p>{text}</p>
                <Crumb text={example} />
              </li>
            ))}
          </ol>
          <p class="soft">
            {t("Every clue must be true, must add something, and must not hold the phrase itself.")}
          </p>
        </Sheet>
      )}
    </>
  );
}
