import { useEffect, useState } from "preact/hooks";
import { table as say } from "../../strings/en/table";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import "./Clock.css";

const URGENT_SECONDS = 10;

export function Clock({ deadline, now }: { deadline: string; now: () => number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((n) => n + 1), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((Date.parse(deadline) - now()) / 1000));
  return (
    <span
      class={classes("clock", left <= URGENT_SECONDS && "urgent")}
      role="timer"
      aria-label={say.timeLeft(left)}
    >
      <Icon name="clock" />
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
