import { useEffect, useState } from "preact/hooks";
import type { Message } from "../../api/types";
import { MessageText } from "./MessageList";
import "./ChatPreview.css";

const SHOWN_MS = 4500;

/** Shows the latest message for a few seconds, on screens where the chat is not visible. */
export function ChatPreview({ message }: { message: Message | null }) {
  const [faded, setFaded] = useState(message?.id);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(message?.id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  const shown = message && message.id !== faded && message.channel !== "team";
  return (
    <div class="chat-preview" aria-live="polite">
      {shown && <MessageText key={message.id} message={message} />}
    </div>
  );
}
