import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Problem } from "../api/http";
import icon from "../art/icon.svg";
import plate from "../art/plate.svg";
import { t } from "../locales/i18n";
import { Button, LinkButton } from "./Button";
import "./StatusMessage.css";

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

interface FailureProps {
  problem: Problem;
  retry: () => void;
  /** More buttons, shown before the usual one. */
  children?: ComponentChildren;
}

export function Failure({ problem, retry, children }: FailureProps) {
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
