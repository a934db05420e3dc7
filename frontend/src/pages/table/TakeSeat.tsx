import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { becomeGuest, command } from "../../api/client";
import { withReturnTo } from "../../app/returnAddress";
import { player, refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Composer } from "../../ui/Composer";
import { toastFailure } from "../../ui/Toasts";
import type { LiveTable } from "./liveTable";

/** The button for taking a seat, with a name field for a visitor who has no name yet. */
export function TakeSeat({ id, code, send }: LiveTable) {
  const { route } = useLocation();
  const name = useSignal("");
  const [busy, setBusy] = useState(false);

  async function sit(name: string) {
    setBusy(true);
    try {
      await becomeGuest(name);
      await command(id, { type: "join" }).finally(refreshSession);
    } catch (error) {
      toastFailure(error);
      setBusy(false);
    }
  }

  if (player.value) {
    return (
      <Button big kind="primary" onClick={() => send({ type: "join" })}>
        {t("Take a seat")}
      </Button>
    );
  }
  // They return through the invitation, because their account may not be admitted to the table yet.
  const back = `/join/${code}`;
  if (!site.value.guests) {
    return (
      <LinkButton big kind="primary" href={withReturnTo("/signup", back)}>
        {t("Sign up to take a seat")}
      </LinkButton>
    );
  }
  return (
    <>
      <Composer
        label={t("Your name")}
        submit={t("Take a seat")}
        maxLength={site.value.name_length}
        draft={name}
        onSubmit={busy ? undefined : sit}
      />
      <Button kind="quiet" onClick={() => route(withReturnTo("/login", back))}>
        {t("I have an account")}
      </Button>
    </>
  );
}
