import type { ComponentChildren } from "preact";
import { Page } from "../../app/Page";
import { t } from "../../locales/i18n";
import "./account.css";
import chairs from "./chairs.svg";

export const ABOUT_LINKS = [
  { href: "/contact", label: t("Contact") },
  { href: "/privacy", label: t("Privacy") },
];

interface Props {
  title: string;
  lead: string;
  links?: { href: string; label: string }[];
  children?: ComponentChildren;
}

/** The layout of the pages for logging in, signing up and giving a name. */
export function AuthLayout({ title, lead, links = [], children }: Props) {
  return (
    <Page narrow title={title}>
      <div class="auth-layout">
        <img src={chairs} alt="" width="240" height="110" />
        <div class="card stack">
          <header>
            <h1>{title}</h1>
            <p class="soft">{lead}</p>
          </header>
          {children}
        </div>
        <p class="auth-layout-links">
          {links.map(({ href, label }) => (
            <a key={href} href={href}>
              {label}
            </a>
          ))}
        </p>
      </div>
    </Page>
  );
}
