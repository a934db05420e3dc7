import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import PO from "pofile";
import type { Plugin } from "vite";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
// The server accents its own sentences with the same letters.
const ACCENTED = "àƀćđēƒĝĥĩĵķĺḿńōƥǫŕśţũṽŵẋŷźÀßĆĎĒƑĜĤĨĴĶĹḾŃŌƤǪŔŚŢŨṼŴẊŶŹ";

const accent = (text: string) =>
  text.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));

/**
 * Lets the page import a `.po` file as Lingui's compiled messages, without those that are
 * untranslated or fuzzy. With `?pseudo`, it gets the English messages with every letter accented.
 */
export const compileCatalogues: Plugin = {
  name: "compile-catalogues",
  transform: {
    filter: { id: /\.po(\?|$)/ },
    handler(source, path) {
      const pseudo = /[?&]pseudo\b/.test(path);
      const entries = PO.parse(source).items.flatMap(({ msgctxt, msgid, msgstr, flags }) => {
        const id = msgctxt ? `${msgctxt}\u0004${msgid}` : msgid;
        if (pseudo) return [[id, compileMessageOrThrow(msgid, accent)]];
        return msgstr[0] && !flags.fuzzy ? [[id, compileMessageOrThrow(msgstr[0])]] : [];
      });
      return { code: `export default ${JSON.stringify(Object.fromEntries(entries))}`, map: null };
    },
  },
};
