import type { ComponentType } from "preact";

/** The `:named` parts of the page's path. */
export type PageProps<Names extends string> = Record<Names, string>;

export interface PageRoute {
  path: string;
  // biome-ignore lint/suspicious/noExplicitAny: each page names its own parts of the path
  load: () => Promise<ComponentType<any>>;
  /**
   * What a visitor needs before they see the page. Without it, `name` asks for a guest's name,
   * `login` leads to the log-in page, and `account`, which a guest lacks, leads to the sign-up
   * page.
   */
  needs?: "name" | "login" | "account";
  despiteBan?: boolean;
  /** On a members-only site, it is shown to people without an account too. */
  forOutsiders?: boolean;
}
