import { useContext, useEffect } from "preact/hooks";
import { preference } from "../app/preferences";
import { SeatContext } from "../app/seatContext";
import { Icon } from "./Icon";
import "./Tip.css";

interface Props {
  name: string;
  round: number;
  /** A TV has new people in front of it each time, so it teaches in every first round. */
  tv: boolean;
  text: string;
}

/** A line of the rules, shown in the round in which this device first meets it. */
export function Tip({ name, round, tv, text }: Props) {
  const table = useContext(SeatContext)?.table;
  // Everyone who shares this device sees it, so the seat is left out.
  const moment = `${table} ${round}`;
  const taught = preference<string | null>(`tip ${name}`, null);
  useEffect(() => {
    if (table && !tv) taught.value ??= moment;
  }, []);
  const due = tv ? round === 1 : (taught.value ?? moment) === moment;
  return table && due ? (
    <p class="tip">
      <Icon name="bulb" />
      {text}
    </p>
  ) : null;
}
