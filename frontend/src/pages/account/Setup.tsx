import { claimSetup } from "../../api/client";
import { Pending } from "../../app/Page";
import type { PageProps } from "../../app/routes";
import { me, refreshSession } from "../../app/session";
import { account } from "../../strings/en/account";
import { LinkButton } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { Doorway } from "./Doorway";

export function Setup({ secret }: PageProps<"secret">) {
  const claim = useLoad(async () => {
    // The key works once, and this page may be reloaded.
    if (me.value?.role !== "administrator") await claimSetup(secret);
    return refreshSession();
  }, [secret]);
  if (!claim.value) return <Pending load={claim} />;
  return (
    <Doorway title={account.setupTitle} lead={account.setupDone}>
      <LinkButton big kind="primary" href="/">
        {account.toTheGames}
      </LinkButton>
    </Doorway>
  );
}
