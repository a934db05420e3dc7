import type { Presence, View } from "../../api/types";
import { nameOf } from "../../api/view";
import { formatList } from "../../locales/format";
import { t } from "../../locales/i18n";

/** The seats of people who have no connection to a live table. */
export function absentSeats({ seats, options }: View, presence?: Presence | null): number[] {
  if (!presence || options.correspondence) return [];
  const here = presence.players.map(({ player }) => player);
  return seats.flatMap(({ seat, player, bot }) => (bot || here.includes(player ?? "") ? [] : seat));
}

/** Says so if the game is waiting only for people who are not there. */
export function absencePrompt(view: View, presence: Presence | null): string | null {
  const absent = absentSeats(view, presence).filter((seat) => seat !== view.you);
  if (!view.waiting.length || !view.waiting.every((seat) => absent.includes(seat))) return null;
  const names = view.waiting.map((seat) => nameOf(view, seat));
  return names.length > 2
    ? t("Waiting for {count} players who are not connected", { count: names.length })
    : t(
        "{count, plural, one {Waiting for {names}, who is not connected} other {Waiting for {names}, who are not connected}}",
        { count: names.length, names: formatList(names) },
      );
}
