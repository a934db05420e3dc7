import { Page } from "../../app/Page";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { NOTICE_TITLES } from "./labels";
import { NoticeCard } from "./NoticeCard";
import { notices } from "./noticeStore";

export function Banned() {
  // The ban that ends last comes first, as it is the one that decides when they can play again.
  const bans = notices.value
    .filter(({ kind, sanction }) => kind === "ban" && sanction?.in_force)
    .sort((one, other) => (other.until ?? "9999").localeCompare(one.until ?? "9999"));
  return (
    <Page narrow title={NOTICE_TITLES.ban}>
      <h1>{NOTICE_TITLES.ban}</h1>
      {bans.map((ban) => (
        <div key={ban.id} class="card">
          <NoticeCard {...ban} />
        </div>
      ))}
      <div class="tiles">
        <LinkButton href="/rules">{t("House rules")}</LinkButton>
        <LinkButton href="/contact">{t("Contact")}</LinkButton>
        <LinkButton href="/account">{t("My account and data")}</LinkButton>
      </div>
    </Page>
  );
}
