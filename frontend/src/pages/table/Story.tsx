import { useEffect, useState } from "preact/hooks";
import { getReplay } from "../../api/client";
import type { ToldStep, View } from "../../api/types";
import type { GameFrontEnd } from "../../games";
import type { TableSocket } from "../../live/socket";
import { type Line, Story } from "../../live/story";
import { table as say } from "../../strings/en/table";
import { seatColour } from "../../ui/Avatar";
import "./Story.css";
import { tellerFor } from "./telling";

/** Each seat has a story of its own, so that players who share a device do not share secrets. */
export function useStory(socket: TableSocket, game: GameFrontEnd): Story {
  const [stories] = useState(() => new Map<string, Story>());
  function storyOf({ you }: View): Story {
    const eyes = you === null ? "public" : `seat:${you}`;
    const story =
      stories.get(eyes) ??
      new Story(tellerFor(game), (from) => getReplay(socket.table.id, eyes, from));
    stories.set(eyes, story);
    return story;
  }
  useEffect(
    () => socket.update.subscribe((update) => void storyOf(update.view).follow(update)),
    [socket],
  );
  return storyOf(socket.update.value.view);
}

interface Props {
  view: View;
  lines: Line[];
  failed?: boolean;
}

export function StoryList({ view, lines, failed }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="story" tabIndex={0}>
      <ol>
        {lines.map(({ key, seat, text }) => (
          <li
            key={key}
            style={seat !== null && view.seats[seat] ? { "--dot": seatColour(seat) } : undefined}
          >
            {text}
          </li>
        ))}
        {failed && <li class="soft">{say.storyFailed}</li>}
        {!failed && !lines.length && <li class="soft">{say.noStory}</li>}
      </ol>
    </div>
  );
}

/** Reads the latest steps out to a screen reader. */
export function Announcer({ lines, steps }: { lines: Line[]; steps: ToldStep[] }) {
  const from = steps[0]?.version ?? Number.POSITIVE_INFINITY;
  return (
    <div class="visually-hidden" aria-live="polite">
      {lines
        .filter((line) => line.version >= from)
        .map((line) => (
          <p key={line.key}>{line.text}</p>
        ))}
    </div>
  );
}
