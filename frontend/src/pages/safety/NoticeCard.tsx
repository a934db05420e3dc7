import { useState } from "preact/hooks";
import { appeal } from "../../api/safety";
import type { PlayerNotice } from "../../api/types";
import { me, site } from "../../app/session";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import { UserText } from "../../ui/UserText";
import { describeSanction, inForce } from "./labels";
import { refreshNotices } from "./noticeStore";
import { SanctionLine } from "./SanctionLine";
import "./safety.css";

/** A moderator's notice: its reason, what it is about, what is in force, and the form for appealing. */
export function NoticeCard(notice: PlayerNotice) {
  const { kind, at, reason, appeal: sanction, appealed, sanction: about, report, table } = notice;
  const [appealing, setAppealing] = useState(false);
  const standing = me.value ? inForce(me.value) : [];
  const own = about?.in_force && about.kind === kind ? describeSanction(about) : null;
  const others = about ? standing.filter((each) => each !== own) : [];
  return (
    <div class="stack">
      {reason && (
        <p class="quoted">
          <UserText text={reason} />
        </p>
      )}
      <p class="soft">
        {formatTime(at)} · {duration(notice)} {appealed && t("You have appealed.")}{" "}
        {table && <a href={`/tables/${table}`}>{t("See the table")}</a>}
        {notice.pack && <a href={`/packs/${notice.pack}`}>{t("See the pack")}</a>}
      </p>
      {about && about.kind !== kind && <SanctionLine {...about} />}
      {report && (
        <p class="notice-subject">
          <b>{t("Your report")}</b> <UserText text={report.reason} />
          <small>{formatTime(report.at)}</small>
        </p>
      )}
      {others.length > 0 && (
        <p class="form-word bad">
          {t("Still in force: {sanctions}", { sanctions: others.join(" · ") })}
        </p>
      )}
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

function duration({ kind, until, sanction }: PlayerNotice): string | null {
  if (sanction?.kind !== kind) return null;
  if (sanction.lifted) return t("It has been lifted.");
  if (kind === "warn") return null;
  if (!until) return t("It has no end date.");
  const time = formatTime(until);
  return sanction.in_force
    ? t("It lasts until {time}.", { time })
    : t("It ended at {time}.", { time });
}
