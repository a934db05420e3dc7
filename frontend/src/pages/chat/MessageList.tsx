import type { Message } from "../../api/types";
import { reactions, chat as say } from "../../strings/en/chat";
import { Typed } from "../../ui/Typed";
import { ReportButton } from "../safety/ReportButton";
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
    <div class="messages" role="log" aria-label={say.title} tabIndex={0}>
      <ol>
        {messages.slice(-MOST_SHOWN).map((message) => (
          <li key={message.id}>
            <Said message={message} />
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

export function Said({ message: { name, channel, text, reaction } }: { message: Message }) {
  return (
    <p class="said">
      <b>
        <Typed text={name} />
      </b>{" "}
      {channel !== "table" && <small>{say.channels[channel]}</small>}{" "}
      {reaction ? (
        `${reactions[reaction].face} ${reactions[reaction].words}`
      ) : (
        <Typed text={text} />
      )}
    </p>
  );
}
