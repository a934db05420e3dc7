import type { Message } from "../../api/types";
import { t } from "../../locales/i18n";
import { UserText } from "../../ui/UserText";
import { ReportButton } from "../safety/ReportButton";
import { CHANNEL_NAMES, REACTIONS } from "./labels";
import "./MessageList.css";

const MOST_SHOWN = 200;

interface Props {
  table: string;
  messages: Message[];
  empty?: string;
}

export function MessageList({ table, messages, empty }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="messages" role="log" aria-label={t("Chat")} tabIndex={0}>
      <ol>
        {messages.slice(-MOST_SHOWN).map((message) => (
          <li key={message.id}>
            <MessageText message={message} />
            <ReportButton
              player={message.player}
              name={message.name}
              table={table}
              message={message.id}
            />
          </li>
        ))}
        {!messages.length && empty && <li class="soft">{empty}</li>}
      </ol>
    </div>
  );
}

export function MessageText({ message: { name, channel, text, reaction } }: { message: Message }) {
  return (
    <p class="message-text">
      <b>
        <UserText text={name} />
      </b>{" "}
      {channel !== "table" && <small>{CHANNEL_NAMES[channel]}</small>}{" "}
      {reaction ? (
        `${REACTIONS[reaction].face} ${REACTIONS[reaction].words}`
      ) : (
        <UserText text={text} />
      )}
    </p>
  );
}
