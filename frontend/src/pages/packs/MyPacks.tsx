import { Page } from "../../app/Page";
import { t } from "../../locales/i18n";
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
      {t("Make a pack")}
    </LinkButton>
  );
  return (
    <Page narrow title={t("My packs")}>
      <h1>{t("My packs")}</h1>
      {problem ? <Failure problem={problem} retry={retry} /> : !value && <Loading />}
      {value?.results.length === 0 && (
        <StatusMessage
          title={t("No packs yet")}
          text={t("Your own phrases for Breadcrumbs: family jokes, this term’s words, anything.")}
        >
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
                      {t("{count, plural, one {# phrase} other {# phrases}}", { count: pack.size })}{" "}
                      · {pack.suits_bots ? t("Bots can give clues") : t("People give the clues")}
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
