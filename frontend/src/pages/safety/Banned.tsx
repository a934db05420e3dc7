import { Page } from "../../app/Page";
import { safety as say } from "../../strings/en/safety";
import { LinkButton } from "../../ui/Button";
import { NoticeCard } from "./NoticeCard";
import { notices } from "./noticeStore";

export function Banned() {
  const ban = notices.value.find(({ kind }) => kind === "ban");
  return (
    <Page narrow title={say.notices.ban}>
      <h1>{say.notices.ban}</h1>
      <div class="card">{ban && <NoticeCard {...ban} />}</div>
      <div class="tiles">
        <LinkButton href="/rules">{say.rules}</LinkButton>
        <LinkButton href="/account">{say.myData}</LinkButton>
      </div>
    </Page>
  );
}
