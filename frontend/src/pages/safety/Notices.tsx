import { useEffect, useState } from "preact/hooks";
import { markRead } from "../../api/safety";
import type { PlayerNotice } from "../../api/types";
import { preference } from "../../app/preferences";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, IconButton } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { NOTICE_TITLES, titleOf } from "./labels";
import { NoticeCard } from "./NoticeCard";
import { notices, refreshNotices } from "./noticeStore";

/** How often to poll for notices. At a table, the socket also announces them at once. */
const REFRESH_MS = 60_000;
const dismissed = preference<number>("announcement dismissed", 0);

/** Shows moderators' notices and site-wide announcements on whatever page is open. */
export function Notices() {
  const [seen, setSeen] = useState<number[]>([]);
  useEffect(() => {
    void refreshNotices();
    const timer = setInterval(() => document.hidden || refreshNotices(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [me.value?.id]);

  const announcement = notices.value.find(
    ({ kind, id, reason }) => kind === "announce" && reason && id !== dismissed.value,
  );
  // A ban is left out, because `Banned` shows it as a whole page.
  const unread = notices.value.find(
    ({ id, kind, read }) => !read && !seen.includes(id) && kind !== "announce" && kind !== "ban",
  );
  function acknowledge({ id }: PlayerNotice) {
    setSeen([...seen, id]);
    markRead(id).catch(() => {});
  }
  // The outcome of a report is shown as a toast, so that it does not interrupt a game.
  const passing = unread?.kind.startsWith("report_");
  useEffect(() => {
    if (!unread || !passing) return;
    toast(titleOf(unread));
    acknowledge(unread);
  }, [unread?.id]);

  return (
    <>
      {announcement && (
        <aside class="announcement" aria-label={NOTICE_TITLES.announce}>
          <p role="status">
            <UserText text={announcement.reason} />
          </p>
          <IconButton
            icon="close"
            label={t("Close")}
            onClick={() => {
              dismissed.value = announcement.id;
            }}
          />
        </aside>
      )}
      {unread && !passing && (
        <Sheet key={unread.id} title={titleOf(unread)} onClose={() => acknowledge(unread)}>
          <NoticeCard {...unread} />
          <Button big kind="primary" onClick={() => acknowledge(unread)}>
            {t("I understand")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
