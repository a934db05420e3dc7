import { getProfile } from "../../api/history";
import { said } from "../../api/view";
import { Page, Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { Redirect } from "../../app/Redirect";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { LinkButton } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { FriendButton } from "./FriendButton";
import { colourOf } from "./FriendName";
import { useFriends } from "./useFriends";

/** Where a player's link for friends leads. */
export function AddFriend({ id }: PageProps<"id">) {
  const profile = useLoad(() => getProfile(id), [id]);
  const friends = useFriends();
  if (id === me.value?.id) return <Redirect to="/friends" />;
  if (!profile.value) return <Pending load={profile} />;
  const name = friends.nameOf(id) ?? profile.value.name;
  return (
    <Page narrow title={t("Add a friend")}>
      <div class="card stack friend-offer">
        <Avatar seat={{ seat: colourOf(id), name }} />
        <h1>{t("Be friends with {name}?", { name: said(name) })}</h1>
        <p class="soft">
          {t("Once you both agree, you can see each other online and invite each other to play.")}
        </p>
        {me.value?.child && (
          <p class="soft">{t("In child mode, their real name shows only once you are friends.")}</p>
        )}
        <FriendButton player={id} friends={friends} />
        {friends.relationTo(id) === "asked" && (
          <p class="soft">
            {t(
              "Now it is up to them. A child sees no requests, so send a child your own link too.",
            )}
          </p>
        )}
      </div>
      <LinkButton kind="quiet" icon="people" href="/friends">
        {t("My friends")}
      </LinkButton>
    </Page>
  );
}
