import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import "./Prompt.css";

interface Props {
  text: string;
  /** The table is waiting for this viewer. */
  yours?: boolean;
  /** Controls that are shown after the text, such as the clock. */
  children?: ComponentChildren;
}

/** The one line that says whose move it is and what to do. */
export function Prompt({ text, yours, children }: Props) {
  return (
    <div class={classes("prompt", yours && "yours")}>
      <p role="status">{text}</p>
      {children}
    </div>
  );
}
