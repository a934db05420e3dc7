import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Problem } from "../api/http";
import { withReturnTo } from "../app/returnAddress";
import { me, refreshSession } from "../app/session";
import icon from "../art/icon.svg";
import plate from "../art/plate.svg";
import { t } from "../locales/i18n";
import { Button, LinkButton } from "./Button";
import "./StatusMessage.css";
import { useLoad } from "./useLoad";

interface Props {
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** A picture and a message, shown in place of content that is empty, missing or broken. */
export function StatusMessage({ title, text, children }: Props) {
  return (
    <div class="status-message">
      <img src={plate} alt="" width="200" height="110" />
      <h2>{title}</h2>
      <p class="soft">{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}

export function Loading() {
  return (
    <div class="status-message loading" role="status">
      <img src={icon} alt="" width="64" height="64" />
      <p class="soft">
        {t({ message: "Warming the oven…", comment: "Shown while a page loads." })}
      </p>
    </div>
  );
}

export function LoggedOut({ children }: { children?: ComponentChildren }) {
  return (
    <StatusMessage
      title={t("This device is logged out")}
      text={t(
        "That happens if the password is changed on another device, or the account is erased. Log in to come back here.",
      )}
    >
      <LinkButton kind="primary" href={withReturnTo("/login", location.pathname + location.search)}>
        {t("Log in")}
      </LinkButton>
      {children}
    </StatusMessage>
  );
}

interface FailureProps {
  problem: Problem;
  retry: () => void;
  /** More buttons, shown before the usual one. */
  children?: ComponentChildren;
}

export function Failure(props: FailureProps) {
  const { status } = props.problem;
  // To someone who is logged out, a private table seems not to exist.
  const atTable = /^\/(tables|tv)\//.test(location.pathname);
  const mayBeLoggedOut = status === 401 || (status === 404 && atTable);
  return mayBeLoggedOut ? <FailureOrLoggedOut {...props} /> : <PlainFailure {...props} />;
}

function FailureOrLoggedOut(props: FailureProps) {
  const session = useLoad(refreshSession, []);
  if (!session.value && !session.problem) return <Loading />;
  return me.value ? <PlainFailure {...props} /> : <LoggedOut />;
}

function PlainFailure({ problem, retry, children }: FailureProps) {
  useEffect(() => {
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [retry]);
  const { status, message } = problem;
  const title = {
    0: t("You’re offline"),
    404: t({ message: "Only crumbs here", comment: "The title when something is not found." }),
  }[status];
  const mayPass = status === 0 || status === 429 || status >= 500;
  return (
    <StatusMessage
      title={
        title ??
        t({
          message: "That didn’t rise",
          comment: "The title of an error. The joke is about bread.",
        })
      }
      text={message}
    >
      {children}
      {mayPass ? (
        <Button kind="primary" onClick={retry}>
          {t("Try again")}
        </Button>
      ) : (
        <LinkButton href="/">{t("Back to the games")}</LinkButton>
      )}
    </StatusMessage>
  );
}
