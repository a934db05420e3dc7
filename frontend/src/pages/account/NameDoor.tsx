import { useLocation } from "preact-iso";
import { becomeGuest } from "../../api/client";
import { doorTo } from "../../app/returning";
import { refreshSession, site } from "../../app/session";
import { guests as say } from "../../strings/en/guests";
import { Field, Form } from "../../ui/Form";
import { Doorway } from "./Doorway";

export function NameDoor() {
  const { url } = useLocation();
  const links = [{ href: doorTo("/login", url), label: say.logIn }];
  return (
    <Doorway title={say.title} lead={say.lead} links={links}>
      <Form submit={say.go} onSubmit={(field) => becomeGuest(field("name")).then(refreshSession)}>
        <Field
          name="name"
          label={say.name}
          autocomplete="nickname"
          maxLength={site.value.name_length}
          autofocus
        />
      </Form>
    </Doorway>
  );
}
