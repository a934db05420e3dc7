/** Reloads the page after the site is upgraded, at a moment when nothing would be lost. */

const LOOK_AGAIN_MS = 3000;

const entryOf = (page: Document) => page.querySelector("script[src]")?.getAttribute("src");

function isBusy(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>("input.input:not([readonly])");
  return [...fields].some((field) => field.value) || document.querySelector("dialog") !== null;
}

/** Returns a function that cancels it. `settled` says whether every command has been answered. */
export function reloadIfOutdated(settled: () => boolean): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopped = new AbortController();
  function reloadWhenSafe() {
    if (settled() && !isBusy()) location.reload();
    else timer = setTimeout(reloadWhenSafe, LOOK_AGAIN_MS);
  }
  fetch("/", { signal: stopped.signal })
    .then((response) => response.text())
    .then((html) => {
      const latest = entryOf(new DOMParser().parseFromString(html, "text/html"));
      if (latest && latest !== entryOf(document)) reloadWhenSafe();
    })
    .catch(() => {});
  return () => {
    stopped.abort();
    clearTimeout(timer);
  };
}
