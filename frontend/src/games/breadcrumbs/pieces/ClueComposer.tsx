import { useState } from "preact/hooks";
import type { Send, View } from "../../../api/types";
import { offered } from "../../../api/view";
import { useDraft } from "../../../app/drafts";
import { site } from "../../../app/session";
import { t } from "../../../locales/i18n";
import { Composer } from "../../../ui/Composer";

interface Props {
  view: View;
  send: Send;
  round: number;
  slot: number;
}

/** The clue field. It stays while others move, so that the cluegiver can write ahead. */
export function ClueComposer({ view, send, round, slot }: Props) {
  const draft = useDraft(`clue ${round}`);
  const [sending, setSending] = useState(false);
  async function give(text: string) {
    setSending(true);
    const answer = await send({ type: "give_clue", text });
    setSending(false);
    if (answer.accepted && draft.value.trim() === text) draft.value = "";
  }
  return (
    <Composer
      label={t("Write clue {slot}", { slot })}
      submit={
        sending
          ? t("Sending…")
          : t({
              message: "Drop it",
              comment: "A button that sends a clue, as if dropping a breadcrumb.",
            })
      }
      maxLength={site.value.clue_length}
      draft={draft}
      onSubmit={offered(view, "give_clue") && !sending ? give : undefined}
    />
  );
}
