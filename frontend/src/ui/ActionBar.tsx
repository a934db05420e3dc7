import type { ComponentChildren } from "preact";
import "./ActionBar.css";

/** By the second half of a double tap, another button may have taken the first one's place. */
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
