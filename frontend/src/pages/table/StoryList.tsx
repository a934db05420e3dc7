import { useMemo } from "preact/hooks";
import { getReplay } from "../../api/client";
import type { ToldStep, View } from "../../api/types";
import type { GameFrontEnd } from "../../games/contract";
import type { TableSocket } from "../../live/socket";
import { type Line, Story } from "../../live/story";
import { isolate } from "../../locales/format";
import { t } from "../../locales/i18n";
import { seatColour } from "../../ui/Avatar";
import { ReportButton } from "../safety/ReportButton";
import "./StoryList.css";
import { tellerFor } from "./storyLines";

/** Each seat has a story of its own, so that players who share a device do not share secrets. */
export function useStories(socket: TableSocket, game: GameFrontEnd) {
  const revisions = socket.revisions.value;
  const stories = useMemo(() => new Map<string, Story>(), [revisions]);
  return ({ you }: View): Story => {
    const eyes = you === null ? "public" : `seat:${you}`;
    const story =
      stories.get(eyes) ??
      new Story(tellerFor(game), (from) => getReplay(socket.table.id, eyes, from));
    stories.set(eyes, story);
    return story;
  };
}

interface Props {
  view: View;
  lines: Line[];
  failed?: boolean;
  /** Its id, if it is a table of this site, where what was typed can be reported. */
  table?: string;
}

export function StoryList({ view, lines, failed, table }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="story" tabIndex={0}>
      <ol>
        {lines.map(({ key, version, seat, text, quote, typed, spoken }) => {
          const sitter = view.seats[seat ?? -1];
          return (
            <li key={key} style={sitter && { "--dot": seatColour(sitter.seat) }}>
              {spoken ? (
                <i>{text}</i>
              ) : (
                <span>
                  <LineText text={text} quote={quote} />
                </span>
              )}
              {table && typed && sitter?.player && (
                <ReportButton
                  player={sitter.player}
                  name={sitter.name}
                  table={table}
                  version={version}
                />
              )}
            </li>
          );
        })}
        {failed && <li class="soft">{t("Part of the story could not be fetched.")}</li>}
        {!failed && !lines.length && <li class="soft">{t("Nothing has happened yet.")}</li>}
      </ol>
    </div>
  );
}

/** Marks what a line quotes, so that a screen reader says it in the table's language. */
function LineText({ text, quote }: Pick<Line, "text" | "quote">) {
  const quoted = quote ? isolate(quote.text) : "";
  const start = text.lastIndexOf(quoted);
  if (!quote?.language || start < 0) return <>{text}</>;
  return (
    <>
      {text.slice(0, start)}
      <span lang={quote.language}>{quoted}</span>
      {text.slice(start + quoted.length)}
    </>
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
          <p key={line.key}>
            <LineText text={line.text} quote={line.quote} />
          </p>
        ))}
    </div>
  );
}
