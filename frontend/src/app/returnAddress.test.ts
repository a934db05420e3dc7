import { expect, test } from "vitest";
import { destination, withReturnTo } from "./returnAddress";

test("the way back survives going from one door to the other", () => {
  const here = "/tables/t/replay?step=4&as=seat%3A1";
  expect(destination(withReturnTo("/login", withReturnTo("/signup", here)))).toBe(here);
});

test.each(["https://elsewhere.example", "//elsewhere.example", "/\\a.example", "/\t/a", "/login"])(
  "%j is no way back",
  (next) => {
    expect(destination(`/login?${new URLSearchParams({ next })}`)).toBe("/");
  },
);
