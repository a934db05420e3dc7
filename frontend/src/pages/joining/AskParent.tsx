import { useLocation } from "preact-iso";
import { acceptInvitation } from "../../api/client";
import { isGatheringCode } from "../../api/gatherings";
import type { PageProps } from "../../app/pageRoute";
import { destination } from "../../app/returnAddress";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "../account/AuthLayout";
import { joinGathering } from "./JoinGathering";

/** It leads to the table or gathering with this code, unless its address names a `next` page. */
export function AskParent({ code }: PageProps<"code">) {
  const { route, url, query } = useLocation();
  const gathering = isGatheringCode(code);
  async function letIn(password: string) {
    const page = gathering
      ? `/gatherings/${(await joinGathering(code, password)).id}`
      : `/tables/${(await acceptInvitation(code, password)).id}`;
    route(query.next ? destination(url) : page, true);
  }
  return <ParentForm onPassword={letIn} gathering={gathering} />;
}

interface Props {
  onPassword: (password: string) => Promise<void>;
  gathering?: boolean;
}

export function ParentForm({ onPassword, gathering }: Props) {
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
          hint={
            gathering
              ? t(
                  "Anyone with the gathering’s code can come, and will see your child’s name and words. This covers all its rounds and tables.",
                )
              : t(
                  "Anyone with the table’s code can come, and will see your child’s name and words. This covers its rematches too.",
                )
          }
          autocomplete="off"
        />
      </Form>
    </AuthLayout>
  );
}
