import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Composer } from "../../ui/Composer";
import { toastFailure } from "../../ui/Toasts";
import "./safety.css";

interface Props {
  /** The reasons to offer as buttons. The default is the site's rules. */
  usual?: string[];
  onGiven: (reason: string) => Promise<unknown>;
}

/** Offers ready-made reasons and a field for another. Choosing one calls `onGiven` at once. */
export function ReasonPicker({ usual = site.value.rules, onGiven }: Props) {
  const draft = useSignal("");
  const [busy, setBusy] = useState(false);
  async function give(reason: string) {
    setBusy(true);
    await onGiven(reason).catch(toastFailure);
    setBusy(false);
  }
  return (
    <div class="reasons">
      {usual.map((reason) => (
        <Button key={reason} disabled={busy} onClick={(event) => event.detail < 2 && give(reason)}>
          {reason}
        </Button>
      ))}
      <Composer
        minor
        label={t("Another reason")}
        submit={t("Send")}
        maxLength={site.value.chat_length}
        draft={draft}
        onSubmit={busy ? undefined : give}
      />
    </div>
  );
}
