import { expect, test, vi } from "vitest";
import type { ReplayStep, ToldStep, View } from "../api/types";
import { Story } from "./story";

const view = { status: "playing" } as View;
const told = (version: number): ToldStep => ({
  version,
  at: "",
  events: [{ type: "waited", seat: version }],
});
const replayed = (...versions: number[]): ReplayStep[] =>
  versions.map((version) => ({ version, at: "", view, happened: [told(version)] }));
const update = (version: number, ...steps: number[]) => ({
  version,
  view,
  happened: steps.map(told),
});

function storyWith(...pages: (ReplayStep[] | Error)[]) {
  const fetchFrom = vi.fn(async (_: number) => {
    const page = pages.shift() ?? [];
    if (page instanceof Error) throw page;
    return page;
  });
  const story = new Story(() => "A line.", fetchFrom);
  const versions = () => story.lines.value.map((line) => line.version);
  return { story, versions, asked: () => fetchFrom.mock.calls.flat() };
}

test("the past is fetched once, and updates carry on from it", async () => {
  const { story, versions, asked } = storyWith(replayed(1, 2));
  await story.follow(update(2));
  await story.follow(update(4, 3, 4));
  expect([versions(), asked()]).toEqual([[1, 2, 3, 4], [1]]);
});

test("steps that come both ways are told once", async () => {
  const { story, versions } = storyWith(replayed(1, 2, 3));
  await story.follow(update(2));
  await story.follow(update(4, 3, 4));
  expect(versions()).toEqual([1, 2, 3, 4]);
});

test("an update that overtakes the fetch is not lost", async () => {
  const { story, versions, asked } = storyWith(replayed(1, 2), replayed(3));
  await Promise.all([story.follow(update(2)), story.follow(update(3, 3))]);
  expect(versions()).toEqual([1, 2, 3]);
  expect(asked()).toEqual([1, 3]);
});

test("a failed fetch is owned up to, and made good at the next update", async () => {
  const { story, versions } = storyWith(new Error("offline"), replayed(1, 2, 3));
  await story.follow(update(2));
  expect(story.failed.value).toBe(true);
  await story.follow(update(3, 3));
  expect([story.failed.value, versions()]).toEqual([false, [1, 2, 3]]);
});
