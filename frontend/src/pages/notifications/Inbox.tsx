import type { Notification } from "../../api/types";
import { said } from "../../api/view";
import { gameEntry } from "../../games/registry";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { classes } from "../../ui/classes";
import { Icon, type IconName } from "../../ui/Icon";
import { useFriends } from "../friends/useFriends";
import "../history/TableList.css";
import "./Inbox.css";
import { markRead } from "./unread";

const ICONS: Record<Notification["kind"], IconName> = {
  your_turn: "play",
  table_ready: "people",
  time_low: "clock",
  stood_in: "bot",
  game_ended: "crown",
  invited: "people",
  rematch: "replay",
  friend_request: "befriend",
  friend_added: "check",
  gathering_soon: "clock",
};

export function Inbox({ notifications }: { notifications: Notification[] }) {
  const { nameOf, load } = useFriends(notifications.find(({ sender }) => sender)?.id);
  if (!load.value && !load.problem) return null;
  return (
    <ul class="table-list inbox">
      {notifications.map((each) => (
        <li key={each.id}>
          <a
            class={classes("listing", !each.read && "new")}
            href={pageOf(each)}
            onClick={() => markRead({ id: each.id })}
          >
            <span class="inbox-mark">
              <Icon name={ICONS[each.kind]} />
            </span>
            <span class="listing-words">
              <b>{describe(each, nameOf(each.sender))}</b>
              <span class="soft">
                {!each.read &&
                  `${t({ message: "New", comment: "Marks an unread notification." })} · `}
                {formatTime(each.at)}
              </span>
            </span>
            <span class="listing-link">
              <Icon name="forward" />
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function pageOf({ table, gathering }: Notification): string {
  if (table) return `/tables/${table}`;
  return gathering ? `/gatherings/${gathering}` : "/friends";
}

function describe({ kind, table, game: id }: Notification, sender?: string | null): string {
  const game = gameEntry(id ?? "")?.name ?? "";
  const name = said(
    sender ?? t({ message: "Someone", comment: "Stands for a name that was hidden or erased." }),
  );
  switch (kind) {
    case "your_turn":
      return t("Your move! {game}", { game });
    case "table_ready":
      return t("{game}: someone has sat down at your table", { game });
    case "time_low":
      return t("{game}: your time is nearly up", { game });
    case "stood_in":
      return t("{game}: a bot is playing your seat", { game });
    case "game_ended":
      return t("{game}: your game has ended", { game });
    case "invited":
      return table
        ? t("{name} invites you to play {game}", { name, game })
        : t("{name} invites you to a gathering", { name });
    case "rematch":
      return t("{game}: your group wants to play again", { game });
    case "friend_request":
      return t("{name} wants to be your friend", { name });
    case "friend_added":
      return t("{name} is now your friend", { name });
    case "gathering_soon":
      return t("Your gathering is about to start");
  }
}
