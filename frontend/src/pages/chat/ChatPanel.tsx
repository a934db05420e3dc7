import { say as post } from "../../api/client";
import type { Channel, Reaction, View } from "../../api/types";
import { hasEnded } from "../../api/view";
import { useDraft } from "../../app/drafts";
import { player } from "../../app/session";
import { t } from "../../locales/i18n";
import { Choice } from "../../ui/Choice";
import { toastFailure } from "../../ui/Toasts";
import type { LiveTable } from "../table/liveTable";
import { CHANNEL_NAMES, REACTIONS } from "./labels";
import "./ChatPanel.css";
import { MessageComposer } from "./MessageComposer";
import { MessageList } from "./MessageList";

export function ChatPanel({ id, view, chat, socket }: LiveTable) {
  const { sheltered } = socket.table;
  const { reacts } = view.chat;
  const writes = sheltered ? [] : view.chat.writes;
  const chosen = useDraft<Channel>("channel");
  // A whisper never falls back to a wider channel, even while its own is closed to this seat.
  const channel =
    chosen.value === "team" && !hasEnded(view)
      ? "team"
      : (writes.find((each) => each === chosen.value) ?? writes[0]);
  const offered = channel && !writes.includes(channel) ? [...writes, channel] : writes;
  const choose = (value: Channel) => {
    chosen.value = value;
  };
  return (
    <div class="chat">
      <MessageList
        table={id}
        messages={chat.heardIn(view)}
        empty={t("Nobody has said anything yet.")}
      />
      {!player.value && <p class="soft">{t("Give a name to join the chat.")}</p>}
      {player.value && reacts && (
        <fieldset class="reactions" aria-label={t("Reactions")}>
          {(Object.keys(REACTIONS) as Reaction[]).map((reaction) => (
            <button
              key={reaction}
              type="button"
              aria-label={REACTIONS[reaction].words}
              title={REACTIONS[reaction].words}
              onClick={() => post(id, { reaction }).catch(toastFailure)}
            >
              {REACTIONS[reaction].face}
            </button>
          ))}
        </fieldset>
      )}
      {offered.length > 1 && channel && (
        <Choice
          label={t("Who hears it?")}
          options={offered.map((value) => ({ value, label: CHANNEL_NAMES[value] }))}
          value={channel}
          onChange={choose}
        />
      )}
      {player.value &&
        (channel && writes.includes(channel) ? (
          <MessageComposer table={id} channel={channel} />
        ) : (
          <p class="soft">{whyNoTyping(view, sheltered)}</p>
        ))}
      {writes.length > 0 && view.options.word_filter && (
        <p class="soft">{t("The word filter is on.")}</p>
      )}
    </div>
  );
}

function whyNoTyping(view: View, sheltered: boolean): string {
  if (view.options.chat === "reactions") {
    return view.chat.reacts
      ? t("The host has limited the chat to these reactions.")
      : t("The host has limited the chat to the players’ reactions.");
  }
  return sheltered
    ? t("In child mode, you can send these.")
    : t("You know too much to chat just now.");
}
