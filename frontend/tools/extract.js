/**
 * Collects the message of every `t(…)` in src/ into each catalogue in src/locales/, keeping the
 * translations that are there. With `--check` it writes nothing, and fails if one is out of date.
 *
 * It is JavaScript, typed in comments, because Node 20 cannot run TypeScript.
 */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import PO from "pofile";
import ts from "typescript";

/** @typedef {{ file: string, message: string, context?: string, comment?: string }} Use */

/** @type {(file: string) => Use[]} */
function usesIn(file) {
  const source = ts.createSourceFile(
    file,
    readFileSync(file, "utf8"),
    ts.ScriptTarget.Latest,
    true,
  );
  /** @type {Use[]} */
  const uses = [];
  /** @type {(node: ts.Node) => void} */
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === "t") {
      try {
        uses.push({ file, ...readCall(node) });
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

/** @type {(call: ts.CallExpression) => Omit<Use, "file">} */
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

/** @type {(catalogue: string, language: string, uses: Use[]) => string} */
function updated(catalogue, language, uses) {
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
    item.references = [...new Set([...item.references, file])];
    if (comment) item.extractedComments = [...new Set([...item.extractedComments, comment])];
    items.set(key, item);
  }
  po.items = [...items.values()];
  po.headers = { ...po.headers, Language: language, "Content-Type": "text/plain; charset=UTF-8" };
  return po.toString();
}

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((path) => `src/${path.replaceAll("\\", "/")}`)
  .sort();
const uses = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file)).flatMap(usesIn);

for (const file of files) {
  const language = file.match(/^src\/locales\/(.+)\.po$/)?.[1];
  if (!language) continue;
  const committed = readFileSync(file, "utf8");
  const current = updated(committed, language, uses);
  if (current === committed) continue;
  if (process.argv.includes("--check")) {
    console.error(`${file} is out of date. Run \`npm run extract\` in frontend/.`);
    process.exitCode = 1;
  } else {
    writeFileSync(file, current);
  }
}
