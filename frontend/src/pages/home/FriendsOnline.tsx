import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { Rows } from "../../ui/Rows";
import { FriendName } from "../friends/FriendName";
import { PlayWith } from "../friends/PlayWith";
import { useFriends } from "../friends/useFriends";

const MOST_SHOWN = 6;

export function FriendsOnline() {
  const online = useFriends().load.value?.friends.filter((friend) => friend.online);
  if (!online?.length) return null;
  return (
    <section class="lobby friends-online" aria-label={t("Friends online")}>
      <h2>{t("Friends online")}</h2>
      <Rows>
        {online.slice(0, MOST_SHOWN).map((friend) => (
          <li key={friend.player}>
            <FriendName {...friend} />
            {friend.table ? (
              <LinkButton href={`/tables/${friend.table}`}>{t("Go there")}</LinkButton>
            ) : (
              <PlayWith {...friend} />
            )}
          </li>
        ))}
      </Rows>
    </section>
  );
}
