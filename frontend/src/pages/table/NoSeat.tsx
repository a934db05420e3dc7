import type { View } from "../../api/types";
import { me } from "../../app/session";
import { gameEntry } from "../../games/registry";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import "./NoSeat.css";

/** Why the site would refuse the viewer a seat that the rules offer, if it would. */
export function whyKeptOut(view: View): string | null {
  if (view.visibility !== "public" || !gameEntry(view.game)?.typed) return null;
  if (me.value?.child) return t("In child mode, this game is only for private tables.");
  return me.value?.muted_until
    ? t("You cannot play this game in public while you are muted.")
    : null;
}

/** Why a visitor is not offered a seat, and what they can do about it. */
export function whyNoSeat(view: View): { reason: string; advice: string } {
  const keptOut = whyKeptOut(view);
  if (keptOut) return { reason: keptOut, advice: t("You can stay to watch.") };
  if (view.seats.length >= view.max_seats) {
    return {
      reason: t("This table is full."),
      advice: view.seats.some((seat) => seat.bot)
        ? t("Stay to watch, or ask the host to give you a bot’s seat.")
        : t("Stay to watch, or wait in case a seat comes free."),
    };
  }
  if (view.locked) {
    return {
      reason: t("The host has locked this table."),
      advice: t("Stay to watch, or ask the host to unlock it."),
    };
  }
  return { reason: t("You can’t take a seat at this table."), advice: t("You can stay to watch.") };
}

/** Takes the place of the button for taking a seat. */
export function NoSeat({ advice }: { advice: string }) {
  return (
    <>
      <p class="no-seat">{advice}</p>
      <LinkButton href="/">{t("Find another game")}</LinkButton>
    </>
  );
}
