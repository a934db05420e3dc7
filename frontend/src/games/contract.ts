/**
 * What the site asks of a game's front end.
 *
 * The table page owns all that games share: the waiting room, the prompt line, the clock, the
 * story, leaving, the curtain between local seats, the result and refusals. A game draws the rest.
 */

import type { ComponentChildren, ComponentType } from "preact";
import type { Happening, Insight, Level, Send, ToldStep, View } from "../api/types";

export interface BoardProps {
  /** `view.play` is never null here. The game may have ended. */
  view: View;
  /**
   * The steps that have just led to this view, to animate; a new array for each update. It is
   * empty on a fresh load and after a jump in a replay, when the board should simply be there.
   */
  happened: ToldStep[];
  /** Absent for a spectator and in a replay: then draw no controls, whatever `actions` holds. */
  send?: Send;
  /** `hand` is a phone, tablet or laptop. `tv` is read from across a room. */
  size: "hand" | "tv";
  /** The team's private channel, for a player who has team-mates to confer with. */
  teamChat?: ComponentChildren;
}

export interface InsightProps {
  insight: Insight;
  /** The table as it ended. */
  view: View;
  /** Takes the replay to a step, through someone's eyes. */
  goTo: (version: number, perspective: string) => void;
}

export type GameOptions = Record<string, unknown>;

export interface OptionsFormProps {
  /** Only what the host has changed. The clock is the site's to ask about. */
  options: GameOptions;
  onChange: (options: GameOptions) => void;
}

/** The part of a game that loads on demand, with its strings and styles. */
export interface GameFrontEnd {
  /**
   * Draws live play, spectating and replays alike. Its parent, `.stage`, is a flex column that
   * fills the screen below the prompt, and a container for `@container stage (width >= 44rem)`.
   * Controls go last, in an `ActionBar`. It is mounted afresh whenever `view.you` changes.
   */
  Board: ComponentType<BoardProps>;
  /** One line that says whose move it is and what to do, while the game is being played. */
  prompt: (view: View) => string;
  /** A line of the story, or null for a happening that is not the game's or not worth a line. */
  tell: (happening: Happening, view: View) => string | null;
  /** The curtain's words when a shared device must go to the named player. */
  passTo: (name: string) => string;
  /** The body of the how-to-play sheet. */
  HowToPlay: ComponentType;
  Insight: ComponentType<InsightProps>;
  /** The types of happening that a replay's scrubber marks. */
  landmarks: Partial<Record<Happening["type"], "major" | "minor">>;
  OptionsForm?: ComponentType<OptionsFormProps>;
}

/** The part that every first visit pays for, so keep it and its imports small. */
export interface GameEntry {
  /** The server's id for the game. */
  id: string;
  name: string;
  pitch: string;
  /** Such as "3–8 players · 20 minutes". */
  facts: string;
  /** A decorative SVG with a 320×180 viewBox, which paints its own background. */
  Picture: ComponentType;
  /** The values of its `mode` option, the usual one first. None if it has no such option. */
  modes: readonly { id: string; name: string }[];
  /** How many can play it in the usual way. */
  seats: number;
  /** Who "Play now" seats beside the player. */
  quickBots: Level[];
  /** Called once. It may also fetch the game's fixed facts. */
  load: () => Promise<GameFrontEnd>;
}

export type LoadedGame = GameEntry & GameFrontEnd;
