import type { GatheringMember } from "../../api/types";
import { t } from "../../locales/i18n";
import { seatColour } from "../../ui/Avatar";
import { ShortName } from "../../ui/ShortName";
import "./Crowd.css";

/** A member's colour, which is the same on every screen. */
export const colourNumber = (player: string) => Number.parseInt(player.slice(0, 6), 16);

/** Who has come. Of a large crowd it shows the latest, who are looking for their names. */
export function Crowd({ members, most }: { members: GatheringMember[]; most: number }) {
  const hidden = members.length - most;
  return (
    <ul class="crowd">
      {members.slice(-most).map(({ player, name }) => (
        <li key={player} style={{ background: seatColour(colourNumber(player)) }}>
          <ShortName name={name} />
        </li>
      ))}
      {hidden > 0 && <li class="more">{t("and {count} more", { count: hidden })}</li>}
    </ul>
  );
}
