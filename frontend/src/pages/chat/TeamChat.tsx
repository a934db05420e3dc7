import { t } from "../../locales/i18n";
import type { LiveTable } from "../table/liveTable";
import "./TeamChat.css";
import { MessageComposer } from "./MessageComposer";
import { MessageList } from "./MessageList";

export function hasTeamChat({ view, socket }: LiveTable): boolean {
  const mine = view.seats[view.you ?? -1];
  const mates = view.seats.filter((seat) => seat.team === mine?.team && !seat.bot);
  // Seats that share a device can whisper without it.
  return (
    !socket.table.sheltered &&
    view.chat.writes.includes("team") &&
    mates.some((seat) => seat.player !== mine?.player)
  );
}

/** The team's channel, on the table itself, so that the clues stay in sight. */
export function TeamChat({ id, chat }: LiveTable) {
  return (
    <section class="team-chat" aria-label={t("Your team’s channel")}>
      <MessageList
        table={id}
        messages={chat.messages.value.filter(({ channel }) => channel === "team")}
      />
      <MessageComposer table={id} channel="team" />
    </section>
  );
}
