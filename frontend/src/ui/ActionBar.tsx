import type { ComponentChildren } from "preact";
import "./ActionBar.css";

/** Ignores the second tap of a double tap, which could land on a button that has just appeared. */
function dropSecondTap(event: MouseEvent) {
  if (event.detail > 1 && (event.target as Element).closest("button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** A row of controls that stays within a thumb's reach, and above the keyboard. */
export function ActionBar({ children }: { children: ComponentChildren }) {
  return (
    <div class="action-bar" onClickCapture={dropSecondTap}>
      {children}
    </div>
  );
}
