/**
 * Keeps the page alive under a browser's own translator.
 *
 * A translator swaps text nodes for its own, and Preact would go on updating the ones that it took
 * out. So each run of text gets an element, which is replaced whole whenever the text changes.
 */

import { type ComponentChildren, h, options } from "preact";

const WRAPPER = "plain-text";
/** Elements whose text cannot have an element round it. */
const BARE = [WRAPPER, "option", "textarea", "text", "title"];

const Run = ({ text }: { text: string }) => h(WRAPPER, { key: text }, text);

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";

function wrapped(children: ComponentChildren): ComponentChildren {
  if (isText(children)) {
    const text = String(children);
    return text.trim() ? h(Run, { text }) : text;
  }
  if (!Array.isArray(children)) return children;
  // Neighbours are joined, because in a flex box each element would be laid out on its own.
  let run = "";
  return children.map((child, n) => {
    if (!isText(child)) return wrapped(child);
    run += child;
    if (isText(children[n + 1])) return null;
    const text = run;
    run = "";
    return wrapped(text);
  });
}

export function allowBrowserTranslation() {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    if (typeof type === "string" && !BARE.includes(type) && "children" in props) {
      props.children = wrapped(props.children);
    }
    next?.(vnode);
  };
}
