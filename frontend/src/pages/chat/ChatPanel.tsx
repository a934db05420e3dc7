import { useState } from "preact/hooks";
import { say as post } from "../../api/client";
import type { Channel, Reaction } from "../../api/types";
import { player } from "../../app/session";
import { reactions, chat as say } from "../../strings/en/chat";
import { safety } from "../../strings/en/safety";
import { Choice } from "../../ui/Choice";
import { toastFailure } from "../../ui/Toasts";
import type { LiveTable } from "../table/liveTable";
import "./ChatPanel.css";
import { MessageComposer } from "./MessageComposer";
import { MessageList } from "./MessageList";

export function ChatPanel({ id, view, chat, socket }: LiveTable) {
  const { sheltered } = socket.table;
  const { reacts } = view.chat;
  const writes = sheltered ? [] : view.chat.writes;
  const [chosen, setChosen] = useState<Channel>("table");
  const channel = writes.includes(chosen) ? chosen : writes[0];
  return (
    <div class="chat">
      <MessageList table={id} messages={chat.messages.value} empty={say.empty} />
      {!player.value && <p class="soft">{say.needsName}</p>}
      {player.value && reacts && (
        <fieldset class="reactions" aria-label={say.reactions}>
          {(Object.keys(reactions) as Reaction[]).map((reaction) => (
            <button
              key={reaction}
              type="button"
              aria-label={reactions[reaction].words}
              title={reactions[reaction].words}
              onClick={() => post(id, { reaction }).catch(toastFailure)}
            >
              {reactions[reaction].face}
            </button>
          ))}
        </fieldset>
      )}
      {writes.length > 1 && channel && (
        <Choice
          label={say.to}
          options={writes.map((value) => ({ value, label: say.channels[value] }))}
          value={channel}
          onChange={setChosen}
        />
      )}
      {player.value &&
        (channel ? (
          <MessageComposer table={id} channel={channel} />
        ) : (
          <p class="soft">{sheltered ? safety.childChat : say.hushed}</p>
        ))}
    </div>
  );
}
