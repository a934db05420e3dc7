/** Applies a tab's edits to a newer version of the pack, so that neither loses anything. */

import type { Draft, Line } from "./draft";

type Words = NonNullable<Line["was"]>;

const NOTHING: Words = { text: "", aliases: "", clues: "" };

/** A change wins over a removal. If both changed one phrase's spelling, both spellings stay. */
export function merge(mine: Draft, newer: Draft): Draft {
  const unmatched = new Map(newer.lines.map((line) => [line.text, line]));
  const take = (text: string) => {
    const theirs = unmatched.get(text);
    unmatched.delete(text);
    return theirs;
  };
  const lines = mine.lines.flatMap((line): Line[] => {
    const { was, removed } = line;
    const theirs = was ? take(was.text) : removed ? undefined : take(line.text);
    if (!theirs) return removed || (was && same(line, was)) ? [] : [{ ...line, was: undefined }];
    if (removed) return [{ ...theirs, removed: same(theirs, was ?? NOTHING) }];
    const both = (field: "aliases" | "clues") =>
      mergeEntries((was ?? NOTHING)[field], line[field], theirs[field]);
    return [{ ...theirs, text: line.text, aliases: both("aliases"), clues: both("clues") }];
  });
  return {
    ...newer,
    name: mine.name === mine.was?.name ? newer.name : mine.name,
    language: mine.language === mine.was?.language ? newer.language : mine.language,
    lines: [...lines, ...unmatched.values()],
  };
}

const same = (one: Words, other: Words) =>
  one.text === other.text && one.aliases === other.aliases && one.clues === other.clues;

function mergeEntries(was: string, mine: string, theirs: string): string {
  if (mine === was) return theirs;
  const [before, ours, others] = [entries(was), entries(mine), entries(theirs)];
  const kept = ours.filter((entry) => others.includes(entry) || !before.includes(entry));
  return [...new Set([...kept, ...others.filter((entry) => !before.includes(entry))])].join("\n");
}

const entries = (box: string) => box.split("\n").filter((entry) => entry.trim());
