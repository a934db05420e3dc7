import { useEffect, useState } from "preact/hooks";
import type { View } from "../../api/types";
import { formatDuration } from "../../locales/format";
import { t } from "../../locales/i18n";
import { play } from "../../sound/speaker";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import "./Clock.css";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;
/** A longer time is given roughly. */
const MOST_COUNTED_SECONDS = 600;

interface Props {
  view: View;
  now: () => number;
  /** The last seconds are heard as well. */
  ticks: boolean;
}

export function Clock({ view: { deadline, pause, options }, now, ticks }: Props) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = deadline ? setInterval(() => tick((n) => n + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [deadline]);
  const seconds = deadline ? (Date.parse(deadline) - now()) / 1000 : pause?.seconds_left;
  const left = Math.max(0, Math.ceil(seconds ?? 0));
  useEffect(() => {
    if (ticks && deadline && left > 0 && left <= TICKING_SECONDS) play("tick");
  }, [left]);
  // After a pause, a correspondence game's clock starts afresh.
  if (seconds === null || seconds === undefined || (pause && options.correspondence)) return null;
  if (left > MOST_COUNTED_SECONDS) {
    const label = t("Time left: {time}", { time: formatDuration(seconds) });
    return (
      <span class="clock" role="timer" aria-label={label}>
        <Icon name="clock" />
        {formatDuration(seconds, "short")}
      </span>
    );
  }
  return (
    <span
      class={classes("clock", !pause && left <= URGENT_SECONDS && "urgent")}
      role="timer"
      aria-label={t("{seconds, plural, one {# second left} other {# seconds left}}", {
        seconds: left,
      })}
    >
      <Icon name={pause ? "pause" : "clock"} />
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
