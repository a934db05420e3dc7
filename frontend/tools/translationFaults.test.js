import { expect, test } from "vitest";
import { faultsOf } from "./translationFaults.js";

const LOOK = "{kind, select, furniture {Under the {token}} other {Under {token}}}";
const CLUES = "{count, plural, one {# clue} other {# clues}}";

test.each([
  [LOOK, "{id, select, chair {Sous la {token}} other {Sous le {token}}}"],
  [CLUES, "{count, plural, one {Un indice} other {{count} indices}}"],
  ["{count} left", "{count, plural, one {Queda #} other {Quedan #}}"],
])("%s can be translated as %s", (english, translation) => {
  expect(faultsOf(english, translation, ["id"])).toEqual([]);
});

test.each([
  [LOOK, " ", "has no translation"],
  [LOOK, "Sous le meuble", "lacks {token}"],
  [LOOK, "Sous {token} {id}", "has no {id} to use"],
  [LOOK, "{genre, select, other {Sous {token}}}", "has no {genre} to use"],
  [LOOK, "Sous {token", "does not compile"],
  [CLUES, "{count, plural, one {# indice}}", "does not compile"],
  [CLUES, "{count, plural, one {indice} other {indices}}", "lacks {count}"],
])("%s as %j %s", (english, translation, fault) => {
  expect(faultsOf(english, translation, ["id"])).toEqual([expect.stringContaining(fault)]);
});
