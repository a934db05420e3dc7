import type { ComponentType } from "preact";
import { Home } from "../pages/home/Home";

/** The `:named` parts of the page's path. */
export type PageProps<Names extends string> = Record<Names, string>;

export interface PageRoute {
  path: string;
  // biome-ignore lint/suspicious/noExplicitAny: each page names its own parts of the path
  load: () => Promise<ComponentType<any>>;
  /** Where someone with no account is sent first. */
  door?: "/login" | "/signup";
}

const account = () => import("../pages/account");
const hosting = () => import("../pages/hosting");

export const ROUTES: PageRoute[] = [
  { path: "/", load: async () => Home },
  { path: "/signup", load: async () => (await account()).SignUp },
  { path: "/login", load: async () => (await account()).LogIn },
  { path: "/reset", load: async () => (await account()).AskForReset },
  { path: "/reset/:secret", load: async () => (await account()).Reset },
  { path: "/confirm/:secret", load: async () => (await account()).ConfirmEmail },
  { path: "/setup/:secret", load: async () => (await account()).Setup, door: "/signup" },
  { path: "/account", load: async () => (await account()).Account, door: "/login" },
  { path: "/play/:game", load: async () => (await hosting()).PlayNow, door: "/signup" },
  { path: "/host/:game", load: async () => (await hosting()).Host, door: "/signup" },
  { path: "/join/:code", load: async () => (await hosting()).Join, door: "/signup" },
  { path: "/tables/:id", load: async () => (await import("../pages/table/TablePage")).TablePage },
  {
    path: "/tables/:id/replay",
    load: async () => (await import("../pages/replay/ReplayPage")).ReplayPage,
  },
  {
    path: "/games",
    load: async () => (await import("../pages/history/MyGames")).MyGames,
    door: "/login",
  },
];
