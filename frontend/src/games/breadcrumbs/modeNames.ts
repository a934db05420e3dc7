import { t } from "../../locales/i18n";

/** The values of the `mode` option, the usual one first. */
export const MODE_NAMES = [
  {
    id: "solo",
    name: t({
      message: "Solo (all against all)",
      comment: "A mode of Breadcrumbs: each player scores alone.",
    }),
  },
  { id: "team", name: t({ message: "Team", comment: "A mode of Breadcrumbs." }) },
  { id: "shout", name: t({ message: "Shout It Out", comment: "A mode of Breadcrumbs." }) },
] as const;
