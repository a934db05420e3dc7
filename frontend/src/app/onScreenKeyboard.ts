/** Safari's on-screen keyboard covers the page. Sets `--keyboard` to the height that it covers. */
export function measureKeyboard() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const measure = () => {
    const covered = viewport.scale > 1.01 ? 0 : innerHeight - viewport.height - viewport.offsetTop;
    document.documentElement.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
  };
  viewport.addEventListener("resize", measure);
  viewport.addEventListener("scroll", measure);
}
