import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../locales/i18n";
import { IconButton } from "./Button";
import { classes } from "./classes";
import "./Sheet.css";
import { useModal } from "./useModal";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is mounted. On a phone it rises from the bottom. */
export function Sheet({ title, onClose, wide, children }: Props) {
  const dialog = useModal();
  const heading = useId();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "wide")}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && event.detail < 2 && onClose()}
    >
      <header class="sheet-header">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t("Close")} onClick={onClose} />
      </header>
      <div class="sheet-body stack">{children}</div>
    </dialog>
  );
}
