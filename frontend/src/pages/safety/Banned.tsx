import { Page } from "../../app/Page";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { NOTICE_TITLES } from "./labels";
import { NoticeCard } from "./NoticeCard";
import { notices } from "./noticeStore";

export function Banned() {
  const ban = notices.value.find(({ kind }) => kind === "ban");
  return (
    <Page narrow title={NOTICE_TITLES.ban}>
      <h1>{NOTICE_TITLES.ban}</h1>
      <div class="card">{ban && <NoticeCard {...ban} />}</div>
      <div class="tiles">
        <LinkButton href="/rules">{t("House rules")}</LinkButton>
        <LinkButton href="/account">{t("My account and data")}</LinkButton>
      </div>
    </Page>
  );
}
