import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import "./Button.css";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

interface Look {
  /** `primary` is the one thing to do next. `quiet` has no background or border. */
  kind?: "primary" | "plain" | "quiet";
  big?: boolean;
  icon?: IconName;
  children?: ComponentChildren;
}

type Native = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "icon">;

export function Button({ kind = "plain", big, icon, children, ...native }: Look & Native) {
  return (
    <button type="button" class={classes("button", kind, big && "big")} {...native}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton({ kind = "plain", big, icon, children, href }: Look & { href: string }) {
  return (
    <a class={classes("button", kind, big && "big")} href={href}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** A link to a file that the server gives, which the router must leave to the browser. */
export function DownloadButton({ href, children }: { href: string; children: ComponentChildren }) {
  return (
    <a class="button plain" href={href} download>
      <Icon name="download" />
      {children}
    </a>
  );
}

export function IconButton({ icon, label, ...native }: { icon: IconName; label: string } & Native) {
  return (
    <button type="button" class="button quiet round" aria-label={label} title={label} {...native}>
      <Icon name={icon} />
    </button>
  );
}

export function IconLink({ icon, label, href }: { icon: IconName; label: string; href: string }) {
  return (
    <a class="button quiet round" href={href} aria-label={label} title={label}>
      <Icon name={icon} />
    </a>
  );
}
