import { useState } from "preact/hooks";
import { appeal } from "../../api/safety";
import type { PlayerNotice } from "../../api/types";
import { site } from "../../app/session";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import { UserText } from "../../ui/UserText";
import { refreshNotices } from "./noticeStore";
import "./safety.css";

/** A moderator's notice: its reason, when it ends, and the form for appealing. */
export function NoticeCard({ kind, at, reason, until, appeal: sanction, appealed }: PlayerNotice) {
  const [appealing, setAppealing] = useState(false);
  const lasting = kind === "mute" || kind === "ban";
  return (
    <div class="stack">
      {reason && (
        <p class="quoted">
          <UserText text={reason} />
        </p>
      )}
      <p class="soft">
        {formatTime(at)}.{" "}
        {lasting &&
          (until
            ? t("It lasts until {time}.", { time: formatTime(until) })
            : t("It has no end date."))}{" "}
        {appealed && t("You have appealed.")}
      </p>
      {sanction && !appealing && (
        <Button onClick={() => setAppealing(true)}>
          {t({ message: "Appeal", context: "verb" })}
        </Button>
      )}
      {sanction && appealing && (
        <Form
          minor
          submit={t("Send my appeal")}
          onSubmit={(field) => appeal(sanction, field("reason")).then(refreshNotices)}
        >
          <Field
            name="reason"
            label={t("Why should it be lifted?")}
            hint={t("You can appeal once. Another moderator decides, if there is one.")}
            maxLength={site.value.chat_length}
            autocomplete="off"
          />
        </Form>
      )}
    </div>
  );
}
