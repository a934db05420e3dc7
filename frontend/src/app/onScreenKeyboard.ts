/**
 * Safari's on-screen keyboard covers the bottom of the page, and pushes its top out of sight.
 * Sets `--keyboard` and `--pushed-up` to those two heights.
 */
export function measureKeyboard() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const set = (name: string, pixels: number) =>
    document.documentElement.style.setProperty(
      name,
      `${viewport.scale > 1.01 ? 0 : Math.max(0, pixels)}px`,
    );
  const measure = () => {
    set("--keyboard", innerHeight - viewport.height - viewport.offsetTop);
    set("--pushed-up", viewport.offsetTop);
  };
  viewport.addEventListener("resize", measure);
  viewport.addEventListener("scroll", measure);
}
