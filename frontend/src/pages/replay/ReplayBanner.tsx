import type { ComponentChildren } from "preact";
import "./ReplayBanner.css";

/** A line above a replay's controls, about the others or the live game, with a button at most. */
export function ReplayBanner({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="replay-banner">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
