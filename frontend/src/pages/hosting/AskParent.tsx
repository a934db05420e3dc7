import { useLocation } from "preact-iso";
import { acceptInvitation } from "../../api/client";
import type { PageProps } from "../../app/pageRoute";
import { safety as say } from "../../strings/en/safety";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "../account/AuthLayout";

export function AskParent({ code }: PageProps<"code">) {
  const { route } = useLocation();
  async function letIn(field: (name: string) => string) {
    route(`/tables/${(await acceptInvitation(code, field("parent"))).id}`, true);
  }
  return (
    <AuthLayout title={say.parentTitle} lead={say.parentLead}>
      <Form submit={say.letIn} onSubmit={letIn}>
        <Field name="parent" type="password" label={say.parentPassword} autocomplete="off" />
      </Form>
    </AuthLayout>
  );
}
