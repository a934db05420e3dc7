import { useEffect } from "preact/hooks";
import { formatNumber } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Icon } from "../../ui/Icon";
import "./Bell.css";
import { CHECK_IN_MS, checkInIfDue, unread } from "./unread";

const MOST_SHOWN = 99;

/** The way to the inbox. While it is on screen, the player's friends see them as online. */
export function Bell() {
  useEffect(() => {
    checkInIfDue();
    const timer = setInterval(checkInIfDue, CHECK_IN_MS);
    document.addEventListener("visibilitychange", checkInIfDue);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", checkInIfDue);
    };
  }, []);

  const count = unread.value;
  const label = count
    ? t("{count, plural, one {Notifications: # unread} other {Notifications: # unread}}", { count })
    : t("Notifications");
  return (
    <a class="button quiet round bell" href="/notifications" aria-label={label} title={label}>
      <Icon name="bell" />
      {count > 0 && <b aria-hidden="true">{formatNumber(Math.min(count, MOST_SHOWN))}</b>}
    </a>
  );
}
