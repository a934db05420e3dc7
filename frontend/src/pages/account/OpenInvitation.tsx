import { openInvitation } from "../../api/credentials";
import { Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { Redirect } from "../../app/Redirect";
import { me, refreshSession } from "../../app/session";
import { useLoad } from "../../ui/useLoad";

export function OpenInvitation({ secret }: PageProps<"secret">) {
  const opening = useLoad(async () => {
    // A member may well open their old link again, as their way to the site.
    if (me.value?.kind !== "account") await openInvitation(secret);
    return refreshSession();
  }, [secret]);
  return opening.value ? <Redirect to="/signup" /> : <Pending load={opening} />;
}
