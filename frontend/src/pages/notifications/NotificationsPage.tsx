import { useEffect, useRef } from "preact/hooks";
import { getChoices, listNotifications } from "../../api/notifications";
import { Page } from "../../app/Page";
import { t } from "../../locales/i18n";
import { Loaded } from "../../ui/Loaded";
import { useFresh, useLoad } from "../../ui/useLoad";
import "../home/Home.css";
import { Choices } from "./Choices";
import { Inbox } from "./Inbox";
import { CHECK_IN_MS, markRead } from "./unread";

export function NotificationsPage() {
  const inbox = useFresh(listNotifications, [], CHECK_IN_MS);
  const choices = useLoad(getChoices, []);
  // What was new when it came to this page stays marked, though the site now counts it as read.
  const wasNew = useRef(new Set<number>()).current;
  for (const { id, read } of inbox.value?.results ?? []) if (!read) wasNew.add(id);
  const newest = inbox.value?.results[0]?.id;
  useEffect(() => {
    if (newest) markRead({ up_to: newest });
  }, [newest]);

  return (
    <Page narrow title={t("Notifications")}>
      <h1>{t("Notifications")}</h1>
      <Loaded load={inbox}>
        {({ results }) =>
          results.length ? (
            <Inbox
              notifications={results.map((each) => ({ ...each, read: !wasNew.has(each.id) }))}
            />
          ) : (
            <p class="lobby-note">
              {t("Nothing is waiting. Your moves, invitations and friend requests will show here.")}
            </p>
          )
        }
      </Loaded>
      <Loaded load={choices}>{(first) => <Choices first={first} />}</Loaded>
    </Page>
  );
}
