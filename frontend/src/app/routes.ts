import type { ComponentType } from "preact";
import { Home } from "../pages/home/Home";
import { Rules } from "../pages/safety/pages";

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

const account = () => import("../pages/account");
const hosting = () => import("../pages/hosting");
const packs = () => import("../pages/packs");
const tv = () => import("../pages/tv");
const replay = () => import("../pages/replay");
const history = () => import("../pages/history");

const CONSOLE = {
  "": "Queue",
  "/reports/:id": "CasePage",
  "/players/:id": "PlayerPage",
  "/tables/:id": "TablePage",
  "/find": "Find",
  "/log": "AuditLog",
  "/site": "SitePage",
} as const;

export const ROUTES: PageRoute[] = [
  { path: "/", load: async () => Home },
  { path: "/signup", load: async () => (await account()).SignUp },
  { path: "/login", load: async () => (await account()).LogIn },
  { path: "/reset", load: async () => (await account()).AskForReset },
  { path: "/reset/:secret", load: async () => (await account()).Reset },
  { path: "/confirm/:secret", load: async () => (await account()).ConfirmEmail },
  { path: "/setup/:secret", load: async () => (await account()).Setup, needs: "account" },
  {
    path: "/account",
    load: async () => (await account()).Account,
    needs: "login",
    despiteBan: true,
  },
  { path: "/play/:game", load: async () => (await hosting()).PlayNow, needs: "name" },
  { path: "/host/:game", load: async () => (await hosting()).Host, needs: "name" },
  { path: "/join/:code", load: async () => (await hosting()).Join },
  { path: "/join/:code/parent", load: async () => (await hosting()).AskParent, needs: "login" },
  { path: "/watch/:game", load: async () => (await hosting()).WatchBots },
  { path: "/match/:game", load: async () => (await hosting()).QuickMatch, needs: "name" },
  { path: "/seat/:secret", load: async () => (await hosting()).ClaimSeat, needs: "name" },
  { path: "/device/:secret", load: async () => (await hosting()).MoveIn },
  { path: "/tv", load: async () => (await tv()).TvDoor },
  { path: "/tv/:code", load: async () => (await tv()).TvPage },
  { path: "/packs", load: async () => (await packs()).MyPacks, needs: "name" },
  { path: "/packs/new", load: async () => (await packs()).NewPack, needs: "name" },
  { path: "/packs/:id", load: async () => (await packs()).SavedPack, needs: "login" },
  { path: "/tables/:id", load: async () => (await import("../pages/table/TablePage")).TablePage },
  { path: "/tables/:id/replay", load: async () => (await replay()).TableReplay },
  { path: "/samples/:game", load: async () => (await replay()).Sample },
  { path: "/replay", load: async () => (await replay()).OpenFile },
  { path: "/games", load: async () => (await history()).MyGames, needs: "login" },
  { path: "/players/:id", load: async () => (await history()).ProfilePage },
  { path: "/leaderboard", load: async () => (await history()).Leaderboard },
  { path: "/rules", load: async () => Rules, despiteBan: true },
  ...Object.entries(CONSOLE).map(([path, page]) => ({
    path: `/moderation${path}`,
    load: async () => (await import("../pages/moderation"))[page],
    needs: "login" as const,
  })),
];
