import { acceptInvitation } from "../../api/client";
import { Pending } from "../../app/Page";
import { Redirect } from "../../app/Redirect";
import type { PageProps } from "../../app/routes";
import { useLoad } from "../../ui/useLoad";

export function Join({ code }: PageProps<"code">) {
  const table = useLoad(() => acceptInvitation(code), [code]);
  return table.value ? <Redirect to={`/tables/${table.value.id}`} /> : <Pending load={table} />;
}
