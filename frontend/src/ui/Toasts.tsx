import { signal } from "@preact/signals";
import "./Toasts.css";

const SHOWN_MS = 5000;
const shown = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A passing word, such as why a move was refused. */
export function toast(text: string) {
  clearTimeout(timer);
  shown.value = text;
  timer = setTimeout(() => {
    shown.value = null;
  }, SHOWN_MS);
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="assertive">
      {shown.value && <p key={shown.value}>{shown.value}</p>}
    </div>
  );
}
