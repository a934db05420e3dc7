/**
 * Collects the message of every `t(…)` in src/ into each catalogue in src/locales/, keeping the
 * translations that are there. With `--check` it writes nothing, and fails if a catalogue is out
 * of date, or a translation is missing, fuzzy or faulty.
 *
 * It is JavaScript, typed in comments, because Node 20 cannot run TypeScript.
 */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import PO from "pofile";
import ts from "typescript";
import { faultsOf, namesIn } from "./translationFaults.js";

/**
 * `given` names the values that a call passes.
 *
 * @typedef {{ message: string, context?: string, comment?: string }} Described
 * @typedef {Described & { file: string, given: string[] }} Use
 */

/** @type {(program: ts.Program, file: string) => Use[]} */
function usesIn(program, file) {
  const types = program.getTypeChecker();
  const source = /** @type {ts.SourceFile} */ (program.getSourceFile(file));
  /** @type {Use[]} */
  const uses = [];
  /** @type {(node: ts.Node) => void} */
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === "t") {
      try {
        const values = node.arguments[1];
        const given = values ? types.getTypeAtLocation(values).getProperties() : [];
        uses.push({ file, ...readCall(node), given: given.map(({ name }) => name) });
      } catch (cause) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        throw new Error(`The message at ${file}:${line + 1} cannot be extracted.`, { cause });
      }
    }
    node.forEachChild(visit);
  };
  visit(source);
  return uses;
}

/** @type {(call: ts.CallExpression) => Described} */
function readCall({ arguments: [first] }) {
  const fields =
    first && ts.isObjectLiteralExpression(first)
      ? first.properties
          .filter(ts.isPropertyAssignment)
          .map(({ name, initializer }) => [name.getText(), literal(initializer)])
      : [["message", literal(first)]];
  const { message, context, comment } = Object.fromEntries(fields);
  compileMessageOrThrow(message);
  if (/\{\d+[,}]/.test(message)) throw new Error("Give each value a name, not a number.");
  return { message, context, comment };
}

/** @type {(node?: ts.Node) => string} */
function literal(node) {
  if (node && ts.isStringLiteralLike(node)) return node.text;
  throw new Error("Write it as one string literal, with {names} for its values.");
}

/** @type {(message: string, context?: string) => string} */
const keyOf = (message, context) => `${message}\0${context ?? ""}`;

/**
 * For each message, the values that all its calls pass although the English has no need of them.
 *
 * @type {(uses: Use[]) => Map<string, string[]>}
 */
function extraValues(uses) {
  const extras = new Map();
  for (const { message, context, given } of uses) {
    const [key, named] = [keyOf(message, context), namesIn(message)];
    const earlier = extras.get(key) ?? given;
    extras.set(
      key,
      given.filter((name) => earlier.includes(name) && !named.includes(name)),
    );
  }
  return extras;
}

/** @type {(catalogue: string, language: string) => PO} */
function updated(catalogue, language) {
  const po = PO.parse(catalogue);
  const before = new Map(po.items.map((item) => [keyOf(item.msgid, item.msgctxt), item]));
  /** @type {Map<string, PO["items"][number]>} */
  const items = new Map();
  for (const { file, message, context, comment } of uses) {
    const key = keyOf(message, context);
    const item =
      items.get(key) ??
      Object.assign(before.get(key) ?? new PO.Item(), { references: [], extractedComments: [] });
    item.msgid = message;
    item.msgctxt = context;
    Object.assign(item, { obsolete: false });
    item.references = [...new Set([...item.references, file])];
    const extra = extras.get(key)?.join(", ");
    const notes = [comment, extra && `You can also select on: ${extra}`]
      .filter(Boolean)
      .map(String);
    item.extractedComments = [...new Set([...item.extractedComments, ...notes])];
    items.set(key, item);
  }
  po.items = [...items.values()];
  po.headers = { ...po.headers, Language: language, "Content-Type": "text/plain; charset=UTF-8" };
  return po;
}

/** @type {(po: PO) => string[]} */
function faultsIn({ items }) {
  return items.flatMap(({ msgid, msgctxt, msgstr, flags }) =>
    [
      ...(flags.fuzzy ? ["is marked fuzzy"] : []),
      ...faultsOf(msgid, msgstr[0] ?? "", extras.get(keyOf(msgid, msgctxt)) ?? []),
    ].map((fault) => `“${msgid}” ${fault}`),
  );
}

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => `src/${path.replaceAll("\\", "/")}`)
  .sort();
const sources = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const program = ts.createProgram(
  sources,
  ts.parseJsonConfigFileContent(config, ts.sys, ".").options,
);
const uses = sources.flatMap((file) => usesIn(program, file));
const extras = extraValues(uses);

for (const file of files) {
  const language = file.match(/^src\/locales\/(.+)\.po$/)?.[1];
  if (!language) continue;
  const committed = readFileSync(file, "utf8");
  const po = updated(committed, language);
  const faults = language === "en" ? [] : faultsIn(po);
  if (process.argv.includes("--check")) {
    if (po.toString() !== committed)
      faults.push("out of date. Run `npm run extract` in frontend/.");
    if (faults.length) process.exitCode = 1;
  } else if (po.toString() !== committed) {
    writeFileSync(file, po.toString());
  }
  for (const fault of faults) console.error(`${file}: ${fault}`);
}
