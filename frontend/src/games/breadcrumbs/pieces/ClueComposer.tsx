import { useState } from "preact/hooks";
import type { Send, View } from "../../../api/types";
import { offered } from "../../../api/view";
import { site } from "../../../app/session";
import { t } from "../../../locales/i18n";
import { Composer } from "../../../ui/Composer";

/** The clue field. It stays while others move, so that the cluegiver can write ahead. */
export function ClueComposer({ view, send, slot }: { view: View; send: Send; slot: number }) {
  const [draft, setDraft] = useState("");
  async function give(text: string) {
    const answer = await send({ type: "give_clue", text });
    if (answer.accepted) setDraft((now) => (now.trim() === text ? "" : now));
  }
  return (
    <Composer
      label={t("Write clue {slot}", { slot })}
      submit={t({
        message: "Drop it",
        comment: "A button that sends a clue, as if dropping a breadcrumb.",
      })}
      maxLength={site.value.clue_length}
      draft={draft}
      onDraft={setDraft}
      onSubmit={offered(view, "give_clue") && give}
    />
  );
}
