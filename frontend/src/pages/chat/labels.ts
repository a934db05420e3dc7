import type { Channel, Reaction } from "../../api/types";
import { t } from "../../locales/i18n";

export const REACTIONS = {
  hello: { face: "👋", words: t("Hello!") },
  laugh: { face: "😂", words: t("Ha ha!") },
  wow: { face: "😮", words: t("Wow!") },
  hmm: { face: "🤔", words: t("Hmm…") },
  clap: { face: "👏", words: t("Well played!") },
  oops: { face: "🙈", words: t("Oops!") },
  hurry: { face: "⏰", words: t("Your move!") },
  good_game: { face: "🍰", words: t("Good game!") },
} satisfies Record<Reaction, { face: string; words: string }>;

export const CHANNEL_NAMES = {
  table: t("Everyone"),
  team: t("My team"),
  spectators: t("Spectators"),
} satisfies Record<Channel, string>;
