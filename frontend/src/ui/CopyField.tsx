import { useRef, useState } from "preact/hooks";
import { t } from "../locales/i18n";
import { Button } from "./Button";
import "./CopyField.css";

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  function copy() {
    field.current?.select();
    // Unlike the clipboard API, this works over plain HTTP.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div class="copy-field">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={copied ? "check" : "copy"} onClick={copy}>
        <span aria-live="polite">
          {copied ? t("Copied") : t({ message: "Copy", comment: "A button." })}
        </span>
      </Button>
      {copied === false && <p role="status">{t("It is selected: copy it from the menu.")}</p>}
    </div>
  );
}
