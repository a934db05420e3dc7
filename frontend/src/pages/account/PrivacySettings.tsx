import { useState } from "preact/hooks";
import { eraseMe, listBlocks, rename, setBlocked, setChildMode } from "../../api/safety";
import type { Me } from "../../api/types";
import { refreshSession, site } from "../../app/session";
import { safety, privacy as say } from "../../strings/en/safety";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Field, Form } from "../../ui/Form";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { NoticeCard } from "../safety/NoticeCard";
import { notices } from "../safety/noticeStore";

export function NameForm({ name, shown_as }: Me) {
  const save = (field: (name: string) => string) =>
    rename(field("name"))
      .then(refreshSession)
      .then(() => say.renamed);
  return (
    <Section title={say.name}>
      {shown_as && <p>{say.shownAs(shown_as)}</p>}
      <Form minor submit={say.rename} onSubmit={save}>
        <Field
          name="name"
          label={say.name}
          defaultValue={name}
          maxLength={site.value.name_length}
        />
      </Form>
    </Section>
  );
}

export function MyNotices() {
  const mine = notices.value.filter(({ kind }) => kind !== "announce");
  if (!mine.length) return null;
  return (
    <Section title={say.notices}>
      {mine.map((notice) => (
        <div key={notice.id}>
          <b>{safety.notices[notice.kind]}</b>
          <NoticeCard {...notice} />
        </div>
      ))}
    </Section>
  );
}

export function Blocks() {
  const { value, retry } = useLoad(listBlocks, []);
  if (!value?.results.length) return null;
  return (
    <Section title={say.blocks}>
      <Rows>
        {value.results.map(({ player, name }) => (
          <li key={player}>
            <UserText text={name} />
            <Button onClick={() => setBlocked(player, false).then(retry, toastFailure)}>
              {say.unblock}
            </Button>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

export function ChildMode({ child }: Me) {
  return (
    <Section title={say.child}>
      <p>{child ? say.childOn : say.childOff}</p>
      <Form
        minor
        submit={child ? say.turnOff : say.turnOn}
        onSubmit={(field) => setChildMode(!child, field("parent")).then(refreshSession)}
      >
        <Field
          name="parent"
          type="password"
          label={safety.parentPassword}
          hint={child ? undefined : say.childHint}
          autocomplete="off"
        />
      </Form>
    </Section>
  );
}

export function MyData() {
  const [asking, setAsking] = useState(false);
  const erase = () => eraseMe().then(() => location.assign("/"), toastFailure);
  return (
    <Section title={say.data}>
      <div class="tiles">
        <a class="button plain" href="/api/v1/me/export" download>
          {say.download}
        </a>
        <Button onClick={() => setAsking(true)}>{say.erase}</Button>
      </div>
      {asking && (
        <Confirm
          title={say.eraseTitle}
          yes={say.eraseYes}
          onYes={erase}
          onClose={() => setAsking(false)}
        >
          <p>{say.eraseText}</p>
        </Confirm>
      )}
    </Section>
  );
}
