import { useLocation } from "preact-iso";
import { enterGathering } from "../../api/gatherings";
import type { Problem } from "../../api/http";
import { Pending } from "../../app/Page";
import { Redirect } from "../../app/Redirect";
import { RequireLogin } from "../../app/RequireLogin";
import { useLoad } from "../../ui/useLoad";

export function JoinGathering({ code }: { code: string }) {
  return (
    <RequireLogin needs="name">
      <Joining code={code} />
    </RequireLogin>
  );
}

/** Someone who comes after the end is let in to see the results. */
export const joinGathering = (code: string, parent_password?: string) =>
  enterGathering(code, { parent_password }).catch((problem: Problem) => {
    if (problem.code !== "gathering_over") throw problem;
    return enterGathering(code, { parent_password, watch: true });
  });

function Joining({ code }: { code: string }) {
  const { path } = useLocation();
  const joined = useLoad(() => joinGathering(code), [code]);
  if (joined.problem?.code === "parent_needed") return <Redirect to={`${path}/parent`} />;
  return joined.value ? (
    <Redirect to={`/gatherings/${joined.value.id}`} />
  ) : (
    <Pending load={joined} />
  );
}
