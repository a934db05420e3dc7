import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes";
import "./Fitted.css";

/** Each fit, and how far its text may shrink on the way from full size (0) to the smallest (1). */
const SQUEEZES = {
  roomy: [0, 0.15, 0.3],
  snug: [0.3, 0.45, 0.6, 0.75, 0.9],
  tight: [0.6, 0.8, 1],
};

/** Squeezes the contents a step at a time until they fit. If they never do, the box scrolls. */
function fit(box: HTMLElement, fromEnd?: boolean) {
  const contents = box.firstElementChild as HTMLElement;
  box.classList.remove("scrolling");
  box.removeAttribute("tabindex");
  for (const [name, squeezes] of Object.entries(SQUEEZES)) {
    box.dataset.fit = name;
    for (const squeeze of squeezes) {
      box.style.setProperty("--squeeze", String(squeeze));
      if (contents.offsetHeight <= box.clientHeight + 1) return;
    }
  }
  box.classList.add("scrolling");
  box.tabIndex = 0;
  if (fromEnd) box.scrollTop = box.scrollHeight;
}

interface Props {
  name?: string;
  /** If it has to scroll, its end is what is shown. */
  fromEnd?: boolean;
  children: ComponentChildren;
}

/**
 * A box whose text shrinks until its contents fit its height, so size them in `em`. Its `data-fit`
 * goes from `roomy` through `snug` to `tight`, for styles that give up detail to save height.
 */
export function Fitted({ name, fromEnd, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const refit = () => void (box.current && fit(box.current, fromEnd));
  useLayoutEffect(refit);
  useLayoutEffect(() => {
    // Fitting changes the sizes that are being observed, so it waits for the next frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const part of [box.current, box.current?.firstElementChild]) {
      if (part) observer.observe(part);
    }
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class={classes("fitted", name)}>
      <div>{children}</div>
    </div>
  );
}
