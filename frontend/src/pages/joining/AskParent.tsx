import { useLocation } from "preact-iso";
import { acceptInvitation } from "../../api/client";
import type { PageProps } from "../../app/pageRoute";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "../account/AuthLayout";

export function AskParent({ code }: PageProps<"code">) {
  const { route } = useLocation();
  async function letIn(field: (name: string) => string) {
    route(`/tables/${(await acceptInvitation(code, field("parent"))).id}`, true);
  }
  return (
    <AuthLayout
      title={t("Ask a parent")}
      lead={t(
        "At a private table, you can read what the others type. A parent has to say yes first.",
      )}
    >
      <Form submit={t("Let them in")} onSubmit={letIn}>
        <Field name="parent" type="password" label={t("Parent’s password")} autocomplete="off" />
      </Form>
    </AuthLayout>
  );
}
