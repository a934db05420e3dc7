import { expect, test } from "vitest";
import type { Draft, Line } from "./draft";
import { merge } from "./merge";

/** Each line is written as "text:clue,clue". */
function saved(version: number, ...written: string[]): Draft {
  const lines = written.map((each) => {
    const [text = "", clues = ""] = each.split(":");
    const was = { text, aliases: "", clues: clues.replaceAll(",", "\n") };
    return { ...was, was };
  });
  const was = { name: "Food", language: "en", version };
  return { name: "Food", language: "en", lines, warnings: [], was };
}

function changed(draft: Draft, changes: Record<string, Partial<Line>>, ...added: string[]): Draft {
  const lines = draft.lines.map((line) => ({ ...line, ...changes[line.text] }));
  const more = saved(0, ...added).lines.map((line) => ({ ...line, was: undefined }));
  return { ...draft, lines: [...lines, ...more] };
}

const written = ({ lines }: Draft) =>
  lines
    .filter((line) => !line.removed)
    .map(({ text, clues }) => (clues ? `${text}:${clues.replaceAll("\n", ",")}` : text));

test("each side's additions, changes and removals are kept", () => {
  const old = saved(1, "pie", "jam", "bun", "fig");
  const mine = changed(old, { pie: { text: "tart" }, jam: { removed: true } }, "egg", "ham:pink");
  const merged = merge(mine, saved(2, "pie:crust", "jam", "bun:round", "ham:pig", "nut"));
  expect(written(merged)).toEqual(["tart:crust", "bun:round", "egg", "ham:pink,pig", "nut"]);
  expect(merged.was?.version).toBe(2);
});

test("a change wins over a removal, from either side", () => {
  const mine = changed(saved(1, "pie", "jam"), { pie: { clues: "crust" }, jam: { removed: true } });
  expect(written(merge(mine, saved(2, "jam:red")))).toEqual(["pie:crust", "jam:red"]);
});

test("the clues of one phrase are merged one by one", () => {
  const mine = changed(saved(1, "pie:a,b,c"), { pie: { clues: "b\nc\nmine" } });
  expect(written(merge(mine, saved(2, "pie:a,b,theirs")))).toEqual(["pie:b,mine,theirs"]);
});

test("the name and the language come from whoever changed them", () => {
  const merged = merge({ ...saved(1), name: "Mine" }, { ...saved(2), language: "fr" });
  expect([merged.name, merged.language]).toEqual(["Mine", "fr"]);
});

test("a merged draft can be merged again", () => {
  const once = merge(
    changed(saved(1, "pie", "jam"), { jam: { removed: true } }),
    saved(2, "pie", "jam", "nut"),
  );
  expect(written(merge(once, saved(3, "pie", "jam", "egg")))).toEqual(["pie", "egg"]);
});
