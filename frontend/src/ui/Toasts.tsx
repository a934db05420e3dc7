import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { asProblem } from "../api/http";
import "./Toasts.css";

const SHOWN_MS = 5000;
const shown = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a message for a few seconds, such as why a move was refused. */
export function toast(text: string) {
  clearTimeout(timer);
  shown.value = text;
  timer = setTimeout(() => {
    shown.value = null;
  }, SHOWN_MS);
}

export function Toasts() {
  const layer = useRef<HTMLDivElement>(null);
  // Reopening the popover puts it on top of any open dialog.
  useLayoutEffect(() => {
    layer.current?.togglePopover?.(false);
    layer.current?.togglePopover?.(true);
  }, [shown.value]);
  return (
    <div ref={layer} popover="manual" class="toasts" aria-live="assertive">
      {shown.value && <p key={shown.value}>{shown.value}</p>}
    </div>
  );
}

export const toastFailure = (error: unknown) => toast(asProblem(error).message);
