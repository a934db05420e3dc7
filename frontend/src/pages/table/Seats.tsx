import type { SeatView, Send, View } from "../../api/types";
import { choices, nameOf, offered } from "../../api/view";
import { common } from "../../strings/en/common";
import { table as say } from "../../strings/en/table";
import { Avatar } from "../../ui/Avatar";
import { IconButton } from "../../ui/Button";
import { Typed } from "../../ui/Typed";
import "./Seats.css";

/** Who is at the table before the start, and the chairs that still need filling. */
export function Seats({ view, send }: { view: View; send?: Send }) {
  const removable = choices<number>(offered(view, "remove_seat"), "seat");
  const missing = Math.max(0, view.min_seats - view.seats.length);
  return (
    <ul class="seats">
      {view.seats.map((seat) => (
        <li key={seat.seat}>
          <Avatar seat={seat} />
          <p>
            <Typed text={seat.name} />
            <small>{describe(seat, view)}</small>
          </p>
          {send && removable.includes(seat.seat) && (
            <IconButton
              icon="close"
              label={say.remove(nameOf(view, seat.seat))}
              onClick={() => send({ type: "remove_seat", seat: seat.seat })}
            />
          )}
        </li>
      ))}
      {Array.from({ length: missing }, (_, n) => (
        <li key={`empty ${n}`} class="empty">
          {say.emptySeat}
        </li>
      ))}
    </ul>
  );
}

function describe({ seat, player, level, local }: SeatView, view: View): string {
  if (level) return say.levels[level];
  if (local) return say.local;
  const marks = [seat === view.you && common.you, player === view.host && say.host];
  return marks.filter(Boolean).join(" · ");
}
