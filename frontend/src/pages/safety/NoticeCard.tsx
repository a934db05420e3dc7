import { useState } from "preact/hooks";
import { appeal } from "../../api/safety";
import type { PlayerNotice } from "../../api/types";
import { site } from "../../app/session";
import { listings } from "../../strings/en/listings";
import { safety as say } from "../../strings/en/safety";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import { UserText } from "../../ui/UserText";
import { refreshNotices } from "./noticeStore";
import "./safety.css";

/** Why, until when, and the way to appeal. */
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
        {listings.when(at)}. {lasting && say.until(until && listings.when(until))}{" "}
        {appealed && say.appealed}
      </p>
      {sanction && !appealing && <Button onClick={() => setAppealing(true)}>{say.appeal}</Button>}
      {sanction && appealing && (
        <Form
          minor
          submit={say.sendAppeal}
          onSubmit={(field) => appeal(sanction, field("reason")).then(refreshNotices)}
        >
          <Field
            name="reason"
            label={say.appealWhy}
            hint={say.appealHint}
            maxLength={site.value.chat_length}
            autocomplete="off"
          />
        </Form>
      )}
    </div>
  );
}
