import { useLocation } from "preact-iso";
import { withReturnTo } from "../../app/returnAddress";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import "./friends.css";
import type { Friends } from "./useFriends";

/** Asks a player to be a friend or agrees to it, and otherwise says how things stand. */
export function FriendButton({ player, friends }: { player: string; friends: Friends }) {
  const { url } = useLocation();
  const relation = friends.relationTo(player);
  if (me.value?.kind !== "account") {
    return (
      <LinkButton icon="befriend" href={withReturnTo("/signup", url)}>
        {t("Sign up to add friends")}
      </LinkButton>
    );
  }
  if (!relation) return null;
  if (relation === "friend" || relation === "asked") {
    return (
      <span class="settled" role="status">
        <Icon name={relation === "friend" ? "check" : "clock"} />
        {relation === "friend" ? t("Your friend") : t("Request sent")}
      </span>
    );
  }
  return (
    <Button kind="primary" icon="befriend" onClick={() => friends.add(player)}>
      {relation === "asks_me"
        ? t({ message: "Accept", comment: "Agree to a friend request." })
        : t("Add as a friend")}
    </Button>
  );
}
