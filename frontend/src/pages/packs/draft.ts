/** A pack while it is being edited. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { EditedPack, PackPreview } from "../../api/types";
import { me } from "../../app/session";

/** `aliases` and `clues` are the contents of text areas, with one entry on each line. */
export interface Line {
  text: string;
  aliases: string;
  clues: string;
  removed?: boolean;
}

export interface Draft {
  name: string;
  lines: Line[];
  warnings: string[];
}

export const BLANK: Line = { text: "", aliases: "", clues: "" };

export function draftOf(name: string, { phrases, warnings }: PackPreview): Draft {
  const lines = phrases.map(({ text, aliases, clues }) => ({
    text,
    aliases: aliases.join("\n"),
    clues: clues.join("\n"),
  }));
  return { name, lines, warnings };
}

export const each = (box: string) => box.split("\n").filter((line) => line.trim());

export const counts = (line: Line) => !line.removed && line.text.trim() !== "";

export const lacksClues = (line: Line) => counts(line) && !line.clues.trim();

/** A removed line is sent as a blank one, so that the server's row numbers match the page's. */
export function edited({ name, lines }: Draft): EditedPack {
  const phrases = lines
    .map((line) => (line.removed ? BLANK : line))
    .map(({ text, aliases, clues }) => ({ text, aliases: each(aliases), clues: each(clues) }));
  return { name, phrases };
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
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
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
