import type { ComponentChildren } from "preact";
import "./Rows.css";

/** A list with lines between its items. The first child of each item fills the spare width. */
export function Rows({ empty, children }: { empty?: string; children: ComponentChildren[] }) {
  if (!children.length) return empty ? <p class="soft">{empty}</p> : null;
  return <ul class="rows">{children}</ul>;
}
