import type { View } from "../../api/types";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import "./NoSeat.css";

/** Why a visitor is not offered a seat, and what they can do about it. */
export function whyNoSeat(view: View): { reason: string; advice: string } {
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
