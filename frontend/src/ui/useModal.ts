import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps a dialog open for as long as it is mounted, and then gives the focus back. */
export function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return dialog;
}
