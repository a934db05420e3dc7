import { useRef } from "preact/hooks";
import { say as post } from "../../api/client";
import type { Channel } from "../../api/types";
import { uuid } from "../../api/uuid";
import { useDraft } from "../../app/drafts";
import { site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Composer } from "../../ui/Composer";
import { toastFailure } from "../../ui/Toasts";

const PLACEHOLDERS = {
  table: t("Say to the table"),
  team: t("Whisper to your team"),
  spectators: t("Say to the spectators"),
} satisfies Record<Channel, string>;

export function MessageComposer({ table, channel }: { table: string; channel: Channel }) {
  const draft = useDraft(`chat ${channel}`);
  // A message keeps its id when it is retried or double-tapped, so the server posts it only once.
  const sending = useRef({ text: "", id: "" });
  function send(text: string) {
    if (sending.current.text !== text) sending.current = { text, id: uuid() };
    post(table, { ...sending.current, channel }).then(() => {
      sending.current = { text: "", id: "" };
      if (draft.value.trim() === text) draft.value = "";
    }, toastFailure);
  }
  return (
    <Composer
      minor
      label={PLACEHOLDERS[channel]}
      submit={t("Send")}
      maxLength={site.value.chat_length}
      draft={draft}
      onSubmit={send}
    />
  );
}
