import { useEffect, useState } from "preact/hooks";
import type { View } from "../../api/types";
import { t } from "../../locales/i18n";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import "./Clock.css";

const URGENT_SECONDS = 10;

export function Clock({ view: { deadline, pause }, now }: { view: View; now: () => number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = deadline ? setInterval(() => tick((n) => n + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [deadline]);
  const seconds = deadline ? (Date.parse(deadline) - now()) / 1000 : pause?.seconds_left;
  if (seconds === null || seconds === undefined) return null;
  const left = Math.max(0, Math.ceil(seconds));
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
