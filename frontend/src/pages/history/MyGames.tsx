import { useLocation } from "preact-iso";
import { listTables } from "../../api/client";
import { Page } from "../../app/Page";
import { me } from "../../app/session";
import { listings } from "../../strings/en/listings";
import { LinkButton } from "../../ui/Button";
import { Failure, Loading, Notice } from "../../ui/Notice";
import { useLoad } from "../../ui/useLoad";
import { TableList } from "./TableList";

export function MyGames() {
  const { before } = useLocation().query;
  const player = me.value?.id ?? "";
  const { value, problem, retry } = useLoad(
    () => listTables({ player, ...(before && { before }) }),
    [player, before ?? null],
  );
  const older = value?.next && new URL(value.next, location.href).searchParams.get("before");
  return (
    <Page narrow title={listings.myGames}>
      <h1>{listings.myGames}</h1>
      {problem ? <Failure problem={problem} retry={retry} /> : !value && <Loading />}
      {value && <TableList tables={value.results} />}
      {value?.results.length === 0 && (
        <Notice title={listings.noneTitle} text={listings.none}>
          <LinkButton kind="primary" href="/">
            {listings.findOne}
          </LinkButton>
        </Notice>
      )}
      <div class="row">
        {before && <LinkButton href="/games">{listings.newest}</LinkButton>}
        {older && <LinkButton href={`/games?before=${older}`}>{listings.older}</LinkButton>}
      </div>
    </Page>
  );
}
