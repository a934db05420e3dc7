/** A pack while it is being edited. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { NewPack, Pack, PackPreview } from "../../api/types";
import { me } from "../../app/session";

/** `aliases` and `clues` are the contents of text areas, with one entry on each line. */
export interface Line {
  text: string;
  aliases: string;
  clues: string;
  removed?: boolean;
  /** The line as it was saved. A new line has none. */
  was?: Pick<Line, "text" | "aliases" | "clues">;
}

export interface Draft {
  name: string;
  language: string;
  lines: Line[];
  warnings: string[];
  /** The saved pack that this is an edit of. */
  was?: Pick<Pack, "name" | "language" | "version">;
}

export const BLANK: Line = { text: "", aliases: "", clues: "" };

export function draftOf(
  name: string,
  {
    phrases,
    warnings = [],
    language,
  }: Pick<Pack | PackPreview, "phrases" | "warnings" | "language">,
): Draft {
  const lines = phrases.map(({ text, aliases, clues }) => ({
    text,
    aliases: aliases.join("\n"),
    clues: clues.join("\n"),
  }));
  return { name, language, lines, warnings };
}

export function draftOfSaved(pack: Pack): Draft {
  const { name, language, version } = pack;
  const draft = draftOf(name, pack);
  const lines = draft.lines.map((line) => ({ ...line, was: line }));
  return { ...draft, lines, was: { name, language, version } };
}

export const each = (box: string) => box.split("\n").filter((line) => line.trim());

export const counts = (line: Line) => !line.removed && line.text.trim() !== "";

export const lacksClues = (line: Line) => counts(line) && !line.clues.trim();

/** A removed line is sent as a blank one, so that the server's row numbers match the page's. */
export function edited({ name, language, lines }: Draft): Omit<NewPack, "id"> {
  const phrases = lines
    .map((line) => (line.removed ? BLANK : line))
    .map(({ text, aliases, clues }) => ({ text, aliases: each(aliases), clues: each(clues) }));
  return { name, language, phrases };
}

/** Unsaved changes, which outlast Back and a reload for as long as the tab is open. */
export function useUnsaved(pack: string) {
  const key = `pack:${me.value?.id}:${pack}`;
  const [draft, setDraft] = useState(() => recall(key));
  const latest = useRef(draft);
  useEffect(() => {
    const leave = () => keep(key, latest.current);
    document.addEventListener("visibilitychange", leave);
    addEventListener("pagehide", leave);
    return () => {
      document.removeEventListener("visibilitychange", leave);
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [key]);
  function change(next: Draft | null) {
    latest.current = next;
    setDraft(next);
  }
  return [draft, change] as const;
}

// A browser may have storage turned off, or full. Editing works without it.
function recall(key: string): Draft | null {
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? "null");
    // A draft that an earlier release left in this tab has no language.
    return kept && { language: "en", ...kept };
  } catch {
    return null;
  }
}

function keep(key: string, draft: Draft | null) {
  try {
    sessionStorage.removeItem(key);
    if (draft) sessionStorage.setItem(key, JSON.stringify(draft));
  } catch (error) {
    console.warn(error);
  }
}
