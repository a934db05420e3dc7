/**
 * What the site needs from a game's front end.
 *
 * The table page draws all that games share: the waiting room, the prompt, the clock, the story,
 * leaving, the curtain between seats on one device, the result and refusals. A game draws the rest.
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
  /** Moves the replay to a step, and to a perspective: `public`, `all` or `seat:N`. */
  goTo: (version: number, perspective: string) => void;
}

export type GameOptions = Record<string, unknown>;

export interface OptionsFormProps {
  /** Only the options that the host has changed. The site has its own control for the clock. */
  options: GameOptions;
  onChange: (options: GameOptions) => void;
}

/** The part of a game that is downloaded on demand. */
export interface GameFrontEnd {
  /**
   * Draws live play, spectating and replays alike. Its parent, `.stage`, is a flex column that
   * fills the screen below the prompt, and a container for `@container stage (width >= 44rem)`.
   * Controls go last, in an `ActionBar`. It is mounted afresh whenever `view.you` changes.
   */
  Board: ComponentType<BoardProps>;
  /** One line that says whose move it is and what to do, while the game is being played. */
  prompt: (view: View) => string;
  /** The story's line for an event, or null if the event is not this game's or needs no line. */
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

/** The part of a game that every first visit downloads, so keep it and its imports small. */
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
  /** The most seats that the usual mode has. */
  seats: number;
  /** The bots that "Play now" seats beside the player. */
  quickBots: Level[];
  /** Downloads the rest of the game, and may fetch its fixed facts. It is called once. */
  load: () => Promise<GameFrontEnd>;
}

export type LoadedGame = GameEntry & GameFrontEnd;
