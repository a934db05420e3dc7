import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SeatView } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { useSpoken } from "../../../sound/speech";
import { Avatar } from "../../../ui/Avatar";
import { Clock } from "../Clock";
import type { LiveTable } from "../liveTable";
import "./PassDeviceCurtain.css";

/** Long enough that a second tap, meant for the last player's button, cannot open it. */
const LOCKED_MS = 1500;

interface Props {
  live: LiveTable;
  seat: SeatView;
  title: string;
  onOpen: () => void;
  children?: ComponentChildren;
}

/** Stands in place of the table until the right player has a shared device. */
export function PassDeviceCurtain({ live, seat, title, onOpen, children }: Props) {
  const [locked, setLocked] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setLocked(false), LOCKED_MS);
    return () => clearTimeout(timer);
  }, []);
  useSpoken(live.game.news ? title : null);
  return (
    <main class="curtain" style={{ "--locked": `${LOCKED_MS}ms` }}>
      <div role="alert">
        <h1>{title}</h1>
        <p>{t("Everyone else, look away!")}</p>
      </div>
      <Clock view={live.view} now={live.socket.now} ticks />
      <button type="button" class="curtain-opener" disabled={locked} onClick={onOpen}>
        <Avatar seat={seat} />
        <span class="button big">{t("I’m {name}", { name: nameOf(live.view, seat.seat) })}</span>
      </button>
      {children}
    </main>
  );
}
