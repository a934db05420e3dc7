import { useState } from "preact/hooks";
import { getOnlineStatus, setOnlineStatus } from "../../api/friends";
import type { Friend, FriendRequest } from "../../api/types";
import { said } from "../../api/view";
import { Page } from "../../app/Page";
import { me, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { CopyField } from "../../ui/CopyField";
import { Loaded } from "../../ui/Loaded";
import { QrCode } from "../../ui/QrCode";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { Switch } from "../../ui/Switch";
import { toastFailure } from "../../ui/Toasts";
import { useLoad } from "../../ui/useLoad";
import { FriendButton } from "./FriendButton";
import { FriendName } from "./FriendName";
import { PlayWith } from "./PlayWith";
import { type Friends, useFriends } from "./useFriends";

export function FriendsPage() {
  const all = useFriends();
  return (
    <Page narrow title={t("Friends")}>
      <h1>{t("Friends")}</h1>
      <Loaded load={all.load}>
        {({ friends, requests }) => (
          <>
            {requests.length > 0 && <Requests requests={requests} all={all} />}
            <Section title={t("My friends")}>
              <Rows empty={t("None yet. Send your link, or add someone when a game ends.")}>
                {friends.map((friend) => (
                  <FriendRow key={friend.player} friend={friend} all={all} />
                ))}
              </Rows>
              <HideMe />
            </Section>
          </>
        )}
      </Loaded>
      <MyLink />
    </Page>
  );
}

function Requests({ requests, all }: { requests: FriendRequest[]; all: Friends }) {
  return (
    <Section title={t("Friend requests")}>
      <Rows>
        {requests.map(({ player, name, incoming }) => (
          <li key={player}>
            <FriendName player={player} name={name} />
            <FriendButton player={player} friends={all} />
            <IconButton
              icon="close"
              label={
                incoming
                  ? t("Say no to {name}", { name: said(name) })
                  : t("Take back my request to {name}", { name: said(name) })
              }
              onClick={() => all.remove(player)}
            />
          </li>
        ))}
      </Rows>
    </Section>
  );
}

function FriendRow({ friend, all }: { friend: Friend; all: Friends }) {
  const [removing, setRemoving] = useState(false);
  const title = t("Remove {name} from my friends", { name: said(friend.name) });
  return (
    <li>
      <FriendName {...friend} />
      <PlayWith {...friend} />
      <IconButton icon="close" label={title} onClick={() => setRemoving(true)} />
      {removing && (
        <Confirm
          title={title}
          yes={t({ message: "Remove", context: "end a friendship" })}
          onYes={() => all.remove(friend.player)}
          onClose={() => setRemoving(false)}
        >
          <p>{t("They will not be told. Your games together go on.")}</p>
        </Confirm>
      )}
    </li>
  );
}

function HideMe() {
  const { value } = useLoad(getOnlineStatus, []);
  const [hidden, setHidden] = useState<boolean>();
  function show(on: boolean) {
    setHidden(!on);
    setOnlineStatus(!on).catch((error) => {
      setHidden(on);
      toastFailure(error);
    });
  }
  if (!value) return null;
  return (
    <Switch
      label={t("Show my friends when I am online")}
      on={!(hidden ?? value.hidden)}
      onChange={show}
    />
  );
}

function MyLink() {
  const [scanning, setScanning] = useState(false);
  const link = `${site.value.url ?? location.origin}/friends/${me.value?.id}`;
  return (
    <Section title={t("Add a friend")}>
      <p>
        {me.value?.child
          ? t("Swap links with your friend. Each of you opens the other’s, and a parent says yes.")
          : t("Send them this link. They ask with one tap, and you say yes.")}
      </p>
      <CopyField label={t("My link for friends")} text={link} />
      <Button icon="qr" aria-expanded={scanning} onClick={() => setScanning(!scanning)}>
        {t("QR")}
      </Button>
      {scanning && <QrCode text={link} label={t("QR code of the link")} />}
    </Section>
  );
}
