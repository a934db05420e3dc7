import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { compileCatalogues } from "./tools/compileCatalogues.ts";

/** The server sends these copies as they are, so it never compresses anything itself. */
const gzipBeside: Plugin = {
  name: "gzip-beside",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(js|css|svg)$/.test(name))) {
      const file = join(dir, name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    }
  },
};

export default defineConfig({
  plugins: [compileCatalogues, gzipBeside],
  build: {
    outDir: "../config/ui",
    emptyOutDir: true,
    // The server reads this to find the file of a language's catalogue.
    manifest: "chunks.json",
    // The content security policy refuses inlined fonts.
    assetsInlineLimit: 0,
  },
});
