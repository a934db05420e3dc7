import { t } from "../../locales/i18n";
import type { LiveTable } from "../table/liveTable";
import "./TeamChat.css";
import { MessageComposer } from "./MessageComposer";
import { MessageList } from "./MessageList";

export function hasTeamChat({ view, socket }: LiveTable): boolean {
  const mine = view.seats[view.you ?? -1];
  const mates = view.seats.filter((seat) => seat.team === mine?.team && !seat.bot);
  // Team-mates who share a device can talk aloud, so they need no channel.
  return (
    !socket.table.sheltered &&
    view.chat.writes.includes("team") &&
    mates.some((seat) => seat.player !== mine?.player)
  );
}

/** The team's channel, drawn beside the board so that the clues stay visible. */
export function TeamChat({ id, chat, view }: LiveTable) {
  return (
    <section class="team-chat" aria-label={t("Your team’s channel")}>
      <MessageList
        table={id}
        messages={chat.heardIn(view).filter(({ channel }) => channel === "team")}
      />
      <MessageComposer table={id} channel="team" />
    </section>
  );
}
