import type { View } from "../../../api/types";
import { playerName, teamOf } from "../../../api/view";
import crown from "../../../art/crown.svg";
import type { Standing } from "../../../games/contract";
import { formatList } from "../../../locales/format";
import { t } from "../../../locales/i18n";
import { Avatar } from "../../../ui/Avatar";
import { teamName } from "../../../ui/teamNames";
import "./Podium.css";

const STEPS = 3;
const MOST_NAMES = 3;

/** The best three places on steps, and everyone else in a row below. */
export function Podium({ view, standings }: { view: View; standings: Standing[] }) {
  const avatars = (seats: number[]) =>
    view.seats.map((seat) => seats.includes(seat.seat) && <Avatar key={seat.seat} seat={seat} />);
  const names = (seats: number[]) => formatList(seats.map((seat) => playerName(view, seat)));
  const rest = standings.slice(STEPS);
  return (
    <div class="podium">
      <ol aria-label={t("Podium")}>
        {standings.slice(0, STEPS).map(({ seats, note }, place) => {
          const team = teamOf(view, seats[0] ?? null);
          const crowded = seats.length > MOST_NAMES;
          return (
            <li key={place} style={{ "--sharing": Math.min(seats.length, 3) }}>
              {place === 0 && <img class="podium-crown" src={crown} alt="" />}
              <span class="podium-avatars">{avatars(seats)}</span>
              {team !== null && <strong>{teamName(team)}</strong>}
              <strong class={crowded || team !== null ? "visually-hidden" : undefined}>
                {names(seats)}
              </strong>
              <PodiumStep place={place + 1} note={note} />
            </li>
          );
        })}
      </ol>
      {rest.length > 0 && (
        <ul>
          {rest.map(({ seats, note }) => (
            <li key={note}>
              {avatars(seats)}
              <span class="visually-hidden">{names(seats)}</span>
              {note}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function PodiumStep({ place, note }: { place: number; note: string }) {
  return (
    <span class="podium-step">
      <b aria-hidden="true">
        {t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place })}
      </b>
      {note}
    </span>
  );
}
