import type { ComponentType } from "preact";

/** The `:named` parts of the page's path. */
export type PageProps<Names extends string> = Record<Names, string>;

export interface PageRoute {
  path: string;
  // biome-ignore lint/suspicious/noExplicitAny: each page names its own parts of the path
  load: () => Promise<ComponentType<any>>;
  /** A name will do for a guest. A login is for those who have been here before. */
  needs?: "name" | "login" | "account";
  despiteBan?: boolean;
}
