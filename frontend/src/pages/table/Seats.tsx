import type { ComponentChildren } from "preact";
import type { Presence, SeatView, View } from "../../api/types";
import { common, teams } from "../../strings/en/common";
import { table as say } from "../../strings/en/table";
import { Avatar, seatColour } from "../../ui/Avatar";
import { UserText } from "../../ui/UserText";
import "./Seats.css";

interface Props {
  view: View;
  presence?: Presence | null;
  /** What can be done about a seat. */
  tool?: (seat: SeatView) => ComponentChildren;
  /** Under a team's list. */
  teamTool?: (team: number) => ComponentChildren;
}

/** Who is at the table, by team if it has teams, and the chairs that still need filling. */
export function Seats({ view, presence, tool, teamTool }: Props) {
  const list = (seats: SeatView[], wanted: number) => (
    <ul class="seats">
      {seats.map((seat) => (
        <li key={seat.seat}>
          <Avatar seat={seat} />
          <p>
            <UserText text={seat.name} />
            <small>{describe(seat, view, presence)}</small>
          </p>
          {tool?.(seat)}
        </li>
      ))}
      {Array.from({ length: wanted - seats.length }, (_, n) => (
        <li key={`empty ${n}`} class="empty">
          {say.emptySeat}
        </li>
      ))}
    </ul>
  );
  if (view.seats.every((seat) => seat.team === null)) return list(view.seats, view.min_seats);
  return (
    <div class="seat-teams">
      {[0, 1].map((team) => (
        <section key={team} aria-label={teams.name(team)}>
          <h3 style={{ background: seatColour(team) }}>{teams.name(team)}</h3>
          {list(
            view.seats.filter((seat) => seat.team === team),
            view.min_seats / 2,
          )}
          {teamTool?.(team)}
        </section>
      ))}
    </div>
  );
}

function describe(seat: SeatView, view: View, presence?: Presence | null): string {
  if (seat.level) return seat.player ? say.botStandsIn : say.levels[seat.level];
  if (seat.local) return say.local;
  const yours = seat.seat === view.you;
  const away = presence && !yours && !presence.players.some(({ player }) => player === seat.player);
  const marks = [yours && common.you, seat.player === view.host && say.host, away && say.away];
  return marks.filter(Boolean).join(" · ");
}

export function Watchers({ view, presence }: Pick<Props, "view" | "presence">) {
  const seated = view.seats.map((seat) => seat.player);
  const named = presence?.players.filter(({ player }) => !seated.includes(player)) ?? [];
  if (!presence || !(named.length || presence.others)) return null;
  const names = named.map(({ name }) => name ?? common.nameless);
  return <p class="soft watchers">{say.watchers(names, presence.others)}</p>;
}
