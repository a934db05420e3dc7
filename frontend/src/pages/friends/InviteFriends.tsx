import { useState } from "preact/hooks";
import { invite } from "../../api/friends";
import { said } from "../../api/view";
import { me } from "../../app/session";
import { stored } from "../../app/stored";
import { t } from "../../locales/i18n";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Sheet } from "../../ui/Sheet";
import { toastFailure } from "../../ui/Toasts";
import { withParent } from "../account/ParentPrompt";
import { FriendName } from "./FriendName";
import { useFriends } from "./useFriends";

interface Props {
  /** `tables/ID` or `gatherings/ID`. */
  to: string;
  /** The players who are there already. */
  here: (string | null)[];
}

const invitedTo = (to: string) => stored<string[]>("sessionStorage", `invited to ${to}`, []);

export async function inviteFriend(to: string, player: string) {
  await withParent((consent) => invite(to, player, consent));
  invitedTo(to).value = [...invitedTo(to).value, player];
}

export function InviteFriends(props: Props) {
  const [open, setOpen] = useState(false);
  const count = invitedTo(props.to).value.filter((id) => !props.here.includes(id)).length;
  if (me.value?.kind !== "account" || !props.here.includes(me.value.id)) return null;
  return (
    <>
      <Button icon="befriend" onClick={() => setOpen(true)}>
        {count
          ? t("{count, plural, one {# friend is invited} other {# friends are invited}}", { count })
          : t("Invite a friend by name")}
      </Button>
      {open && (
        <Sheet title={t("Invite a friend by name")} onClose={() => setOpen(false)}>
          <FriendsToInvite {...props} />
        </Sheet>
      )}
    </>
  );
}

function FriendsToInvite({ to, here }: Props) {
  const { load } = useFriends();
  const invited = invitedTo(to).value;
  return (
    <Loaded load={load}>
      {({ friends }) => (
        <>
          <Rows empty={t("None yet. Send your link, or add someone when a game ends.")}>
            {friends.map((friend) => (
              <li key={friend.player}>
                <FriendName {...friend} />
                {here.includes(friend.player) || invited.includes(friend.player) ? (
                  <span class="settled" role="status">
                    <Icon name="check" />
                    {here.includes(friend.player)
                      ? t({ message: "Here", comment: "A friend is at this table already." })
                      : t({ message: "Invited", comment: "A friend has been invited." })}
                  </span>
                ) : (
                  <Button
                    kind="primary"
                    aria-label={t("Invite {name}", { name: said(friend.name) })}
                    onClick={() => inviteFriend(to, friend.player).catch(toastFailure)}
                  >
                    {t({ message: "Invite", comment: "A button." })}
                  </Button>
                )}
              </li>
            ))}
          </Rows>
          {!friends.length && <LinkButton href="/friends">{t("Add a friend")}</LinkButton>}
        </>
      )}
    </Loaded>
  );
}
