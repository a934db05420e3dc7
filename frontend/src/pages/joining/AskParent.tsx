import { useLocation } from "preact-iso";
import { acceptInvitation } from "../../api/client";
import type { PageProps } from "../../app/pageRoute";
import { destination } from "../../app/returnAddress";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "../account/AuthLayout";

/** It leads to the table that has this code, unless its address names a `next` page. */
export function AskParent({ code }: PageProps<"code">) {
  const { route, url, query } = useLocation();
  async function letIn(password: string) {
    const table = await acceptInvitation(code, password);
    route(query.next ? destination(url) : `/tables/${table.id}`, true);
  }
  return <ParentForm onPassword={letIn} />;
}

export function ParentForm({ onPassword }: { onPassword: (password: string) => Promise<void> }) {
  return (
    <AuthLayout
      title={t("Ask a parent")}
      lead={t(
        "At a private table, you can read what the others type. A parent has to say yes first.",
      )}
    >
      <Form submit={t("Let them in")} onSubmit={(field) => onPassword(field("parent"))}>
        <Field
          name="parent"
          type="password"
          label={t("Parent’s password")}
          hint={t(
            "Anyone with the table’s code can come, and will see your child’s name and words. This covers its rematches too.",
          )}
          autocomplete="off"
        />
      </Form>
    </AuthLayout>
  );
}
