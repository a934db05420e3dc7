import { expect, test } from "vitest";
import { destination, withReturnTo } from "./returnAddress";

test("the return address is kept between the log-in and sign-up pages", () => {
  const here = "/tables/t/replay?step=4&as=seat%3A1";
  expect(destination(withReturnTo("/login", withReturnTo("/signup", here)))).toBe(here);
});

test.each(["https://elsewhere.example", "//elsewhere.example", "/\\a.example", "/\t/a", "/login"])(
  "%j is refused as a return address",
  (next) => {
    expect(destination(`/login?${new URLSearchParams({ next })}`)).toBe("/");
  },
);
