import { useLocation } from "preact-iso";
import { becomeGuest } from "../../api/client";
import { withReturnTo } from "../../app/returnAddress";
import { refreshSession, site } from "../../app/session";
import { guests as say } from "../../strings/en/guests";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "./AuthLayout";

export function GuestNameForm() {
  const { url } = useLocation();
  const links = [{ href: withReturnTo("/login", url), label: say.logIn }];
  return (
    <AuthLayout title={say.title} lead={say.lead} links={links}>
      <Form submit={say.go} onSubmit={(field) => becomeGuest(field("name")).then(refreshSession)}>
        <Field
          name="name"
          label={say.name}
          autocomplete="nickname"
          maxLength={site.value.name_length}
          autofocus
        />
      </Form>
    </AuthLayout>
  );
}
