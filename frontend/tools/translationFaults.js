/** Says what is wrong with a translation of one of the pages' messages. */

import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/**
 * The names of a message's values, and those of them that it prints. A compiled value is
 * `[name, kind, branches]`, and in the branches of a plural "#" prints its number.
 *
 * @type {(message: string) => { named: Set<string>, printed: Set<string> }}
 */
function valuesIn(message) {
  const [named, printed] = [new Set(), new Set()];
  /** @type {(tokens: any[], counted?: string) => void} */
  const visit = (tokens, counted) => {
    for (const token of tokens) {
      if (token === "#" && counted) printed.add(counted);
      if (!Array.isArray(token)) continue;
      const [name, kind, branches] = token;
      named.add(name);
      if (!["select", "plural", "selectordinal"].includes(kind)) {
        printed.add(name);
        continue;
      }
      if (!branches.other) throw new Error(`{${name}} needs an "other" branch`);
      for (const branch of Object.values(branches).filter(Array.isArray)) {
        visit(branch, kind === "select" ? counted : name);
      }
    }
  };
  visit(compileMessageOrThrow(message));
  return { named, printed };
}

/** @type {(message: string) => string[]} */
export const namesIn = (message) => [...valuesIn(message).named];

/**
 * A translation prints exactly the values that the English does. It may select on any that the page
 * gives, which are those in the English and the `extra` ones.
 *
 * @type {(english: string, translation: string, extra: string[]) => string[]}
 */
export function faultsOf(english, translation, extra) {
  if (!translation.trim()) return ["has no translation"];
  const theirs = valuesIn(english);
  try {
    const { named, printed } = valuesIn(translation);
    const given = new Set([...theirs.named, ...extra]);
    return [
      ...[...theirs.printed].filter((name) => !printed.has(name)).map((name) => `lacks {${name}}`),
      ...[...named]
        .filter((name) => !(printed.has(name) ? theirs.printed : given).has(name))
        .map((name) => `has no {${name}} to use`),
    ];
  } catch (error) {
    return [`does not compile: ${error instanceof Error ? error.message : error}`];
  }
}
