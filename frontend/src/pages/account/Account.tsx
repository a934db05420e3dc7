import { useState } from "preact/hooks";
import { logOut } from "../../api/accounts";
import { getCredentials, makeDeviceLink } from "../../api/credentials";
import { Page } from "../../app/Page";
import { canSignUp, me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { Button, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { QrLinkSheet } from "../../ui/QrLinkSheet";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { EmailForm, LinkedProviders, PasswordForm } from "./CredentialSettings";
import { forgetGuest } from "./GuestGamesOffer";
import { withParent } from "./ParentPrompt";
import "./account.css";
import { Section } from "../../ui/Section";
import { ROLE_NAMES } from "../moderation/labels";
import { turnPushOff } from "../notifications/push";
import { ApiTokens } from "./ApiTokens";
import { Blocks, ChildMode, MyData, MyNotices, NameForm } from "./PrivacySettings";
import { TwoFactor } from "./TwoFactor";

export function Account() {
  const [open, setOpen] = useState<"leave" | "device" | null>(null);
  const close = () => setOpen(null);
  const { value, retry } = useLoad(getCredentials, []);
  const credentials = value && { ...value, onChange: retry };
  if (!me.value) return null;
  const { name, kind, role } = me.value;
  const guest = kind === "guest";
  return (
    <Page narrow title={t("Account")}>
      <header class="name-plate">
        <Avatar seat={{ seat: 2, name }} />
        <div>
          <h1>
            <UserText text={name} />
          </h1>
          <p class="soft">{guest ? t("Guest") : ROLE_NAMES[role]}</p>
        </div>
        <Button icon="leave" onClick={guest ? () => setOpen("leave") : leave}>
          {t("Log out")}
        </Button>
      </header>
      {guest && canSignUp.value && (
        <Section title={t("Keep your games")}>
          <p>
            {t(
              "A guest is known only to this browser. Add a password, and your games follow you anywhere.",
            )}
          </p>
          <LinkButton big kind="primary" href="/signup?next=/account">
            {t("Sign up")}
          </LinkButton>
        </Section>
      )}
      <div class="tiles">
        <Button icon="device" onClick={() => setOpen("device")}>
          {t("Log in on another device")}
        </Button>
        {!guest && (
          <LinkButton icon="people" href="/friends">
            {t("Friends")}
          </LinkButton>
        )}
        {role === "administrator" && (
          <LinkButton icon="sliders" href="/moderation/site/dashboard">
            {t("Run the site")}
          </LinkButton>
        )}
        {guest && <LinkButton href="/login">{t("I already have an account")}</LinkButton>}
      </div>
      <MyNotices />
      <NameForm {...me.value} />
      {!guest && credentials && <PasswordForm {...credentials} />}
      {!guest && credentials && <EmailForm {...credentials} />}
      {!guest && credentials && <LinkedProviders {...credentials} />}
      {!guest && credentials && <TwoFactor {...credentials} />}
      <Blocks />
      {!guest && role === "player" && <ChildMode {...me.value} />}
      {!guest && <ApiTokens />}
      <MyData hasPassword={credentials?.has_password ?? !guest} />
      {open === "device" && (
        <QrLinkSheet
          title={t("Log in on another device")}
          hint={t("It works once, within ten minutes. Whoever opens it is logged in as you.")}
          make={() => withParent(makeDeviceLink)}
          onClose={close}
        />
      )}
      {open === "leave" && (
        <Confirm title={t("Log out for good?")} yes={t("Log out")} onYes={leave} onClose={close}>
          <p>{t("A guest has no password, so you could not get back to your games.")}</p>
        </Confirm>
      )}
    </Page>
  );
}

/** Logs out and loads a new page, so that none of this player's data stays in memory. */
function leave() {
  forgetGuest();
  turnPushOff()
    .then(logOut)
    .then(() => location.assign("/"), toastFailure);
}
