import type { ComponentChildren } from "preact";
import "./Rows.css";

/** A ruled list. The first child of each item takes the room that the others leave. */
export function Rows({ empty, children }: { empty?: string; children: ComponentChildren[] }) {
  if (!children.length) return empty ? <p class="soft">{empty}</p> : null;
  return <ul class="rows">{children}</ul>;
}
