import { count, isolate } from "../grammar";

const phrases = (n: number) => `${n.toLocaleString("en")} ${n === 1 ? "phrase" : "phrases"}`;

export const packs = {
  title: "My packs",
  pitch: "Your own phrases for Breadcrumbs: family jokes, this term’s words, anything.",
  noneTitle: "No packs yet",
  make: "Make a pack",
  phrases,
  peopleOnly: "People give the clues",
  withClues: "Bots can give clues",
  play: "Play with this pack",
};

export const bringing = {
  title: "A new pack",
  paste: "Paste or type your phrases",
  example: "Grandma’s trifle\nThe school play\nCamping in the rain",
  hint: "One phrase a line, or one line with commas.",
  read: "Read my list",
  upload: "Or choose a file",
  formats: "TXT, CSV, TSV or XLSX",
  reading: "Reading…",
  columnsTitle: "Aliases and clues",
  columns:
    "In a spreadsheet, name the columns in the first row. An alias also counts as a right " +
    "guess. With clues, bots can be the cluegiver.",
  sample: [
    ["phrase", "aliases", "clue 1", "clue 2"],
    ["Bicycle", "Bike", "A chain", "Two wheels"],
  ],
};

export const editing = {
  name: "Name of the pack",
  warnings: (n: number) => `${count(n, "thing", "things")} to check`,
  botsCan: "Every phrase has a clue, so bots can give clues too.",
  botsCannot: (n: number) =>
    `Bots can guess, but cannot give clues for this pack: ${phrases(n)} ` +
    `${n === 1 ? "has" : "have"} none.`,
  showClueless: "Only those without clues",
  search: "Find a phrase or a row",
  noMatch: "No phrase matches.",
  phrase: (row: number) => `Phrase ${row}`,
  details: (summary: string, row: number) => `${summary}: phrase ${row}`,
  summary: (aliases: number, clues: number) => [
    ...(aliases ? [count(aliases, "alias", "aliases")] : []),
    clues ? count(clues, "clue", "clues") : "Add clues",
  ],
  aliases: "Other right answers, one a line",
  clues: "Clues, one a line, subtlest first",
  remove: (row: number) => `Remove phrase ${row}`,
  putBack: "Put back",
  add: "Add a phrase",
  addList: "Add a list",
  earlier: "Earlier phrases",
  later: "Later phrases",
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  save: "Save the pack",
  saved: "Saved.",
  discard: "Discard changes",
  discardTitle: "Discard your changes?",
  startAgain: "Start again",
  delete: "Delete the pack",
  deleteTitle: (name: string) => `Delete ${isolate(name)}?`,
  deleteText: "Games that used it keep their phrases.",
  deleteYes: "Delete",
  discardYes: "Discard",
};

export const picking = {
  label: "Phrases",
  standard: "The standard deck",
  option: (name: string, size: number) => `${isolate(name)} (${phrases(size)})`,
  peopleOnly: "Bots can guess, but cannot give clues for this pack.",
  make: "Make a pack of your own",
};
