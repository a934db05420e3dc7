import { Page } from "../../app/Page";
import { packs } from "../../strings/en/packs";
import { LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Failure, Loading, StatusMessage } from "../../ui/StatusMessage";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { listPacks } from "./client";
import "./MyPacks.css";

export function MyPacks() {
  const { value, problem, retry } = useLoad(listPacks, []);
  const make = (
    <LinkButton kind="primary" big icon="plus" href="/packs/new">
      {packs.make}
    </LinkButton>
  );
  return (
    <Page narrow title={packs.title}>
      <h1>{packs.title}</h1>
      {problem ? <Failure problem={problem} retry={retry} /> : !value && <Loading />}
      {value?.results.length === 0 && (
        <StatusMessage title={packs.noneTitle} text={packs.pitch}>
          {make}
        </StatusMessage>
      )}
      {value && value.results.length > 0 && (
        <>
          {make}
          <ul class="pack-shelf">
            {value.results.map((pack) => (
              <li key={pack.id}>
                <a href={`/packs/${pack.id}`}>
                  <span class="pack-cards" aria-hidden="true" />
                  <span class="pack-words">
                    <strong>
                      <UserText text={pack.name} />
                    </strong>
                    <span class="soft">
                      {packs.phrases(pack.size)} ·{" "}
                      {pack.suits_bots ? packs.withClues : packs.peopleOnly}
                    </span>
                  </span>
                  <Icon name="forward" />
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}
