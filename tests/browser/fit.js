/* Lists what a person could not see or reach in this window without scrolling. See fit.py. */
async ({ tv = false, texts = [], mustAct = false, whole = true }) => {
  await document.fonts.ready;
  // A resize is noticed in one frame, and fitted to in the next.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  await new Promise((drawn) => setTimeout(drawn));

  const SMALLEST_TEXT = tv ? innerHeight / 55 : 11;
  const SLACK = 1.5;
  const CONTROLS = [
    ".action-bar :is(button, a, input)",
    ".phrase-card button",
    ".crumbs .choice-tile",
    ".cake-token > button",
    ".cake-stop",
    ".team-chat input",
    ".replay-controls :is(button, input, select)",
    "dialog :is(.primary, .cake-line-up label)",
  ].join();
  const SIGHTS = ".prompt > p, .cake-mansion, .cake-look-card, .cake-sheet, .winner-banner h2";

  const faults = [];
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const all = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const nameOf = (element) =>
    `${element.closest("[class]")?.getAttribute("class")} “${element.textContent.slice(0, 30)}”`;
  const isWithin = (box, frame) =>
    box.top >= frame.top - SLACK &&
    box.left >= frame.left - SLACK &&
    box.bottom <= frame.bottom + SLACK &&
    box.right <= frame.right + SLACK;

  function* ancestors(element) {
    for (let each = element; each && each !== document.body; each = each.parentElement) {
      yield each;
      if (each.matches("dialog:modal")) return;
    }
  }

  function whyHidden(element, box = element.getBoundingClientRect()) {
    if (!isWithin(box, new DOMRect(0, 0, innerWidth, innerHeight))) return "is outside the window";
    for (const each of ancestors(element)) {
      const clips = getComputedStyle(each).overflowY !== "visible";
      if (clips && !isWithin(box, each.getBoundingClientRect())) return `is cut by ${nameOf(each)}`;
    }
    for (const down of [0.25, 0.5, 0.75]) {
      const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height * down);
      // A look is meant to lie over the mansion, and the shade behind it takes the taps.
      const family = element.closest(".cake-look, .cake-token, .crumb") ?? element;
      if (!(family.contains(top) || top?.contains(element))) return `is under ${nameOf(top)}`;
    }
  }

  function check(element, box) {
    const why = whyHidden(element, box);
    if (why) faults.push(`${nameOf(element)} ${why}`);
  }

  /** The box of a text's middle, since a font's own box reaches beyond a tightly set line. */
  function boxOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    const { x, y, width, height } = range.getBoundingClientRect();
    const margin = Number.parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.35;
    return new DOMRect(x, y + margin, width, height - 2 * margin);
  }

  const words = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    const unseen = parent.closest(".visually-hidden, svg, aside, option, [aria-hidden=true]");
    if (data.trim() && !unseen && parent.checkVisibility()) words.push(walker.currentNode);
  }

  for (const text of texts) {
    const found = words.filter((node) => node.data.toLowerCase().includes(text.toLowerCase()));
    const node = found.find((each) => !whyHidden(each.parentElement, boxOf(each))) ?? found[0];
    if (!node) {
      faults.push(`“${text.slice(0, 30)}” is not on the page`);
      continue;
    }
    check(node.parentElement, boxOf(node));
    const size = Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
    if (size < SMALLEST_TEXT) faults.push(`${nameOf(node.parentElement)} is only ${size}px`);
  }

  const controls = all(CONTROLS);
  if (mustAct && !controls.length) faults.push("there is nothing to press");
  for (const element of [...controls, ...(whole ? all(SIGHTS) : [])]) check(element);

  // A long word may stick out of its button, or be broken in two without a hyphen.
  for (const node of words) {
    const parent = node.parentElement;
    if (parent.closest("bdi") || /[\u2068]/.test(node.data)) continue;
    const holder = parent.closest(".button, .choice-tile, .prompt, h1, h2, h3");
    if (!holder || getComputedStyle(holder).textOverflow === "ellipsis") continue;
    const frame = holder.getBoundingClientRect();
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{4,}/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, right } = range.getBoundingClientRect();
      if (left < frame.left - SLACK || right > frame.right + SLACK) {
        faults.push(`“${word}” sticks out of ${nameOf(holder)}`);
      } else if (range.getClientRects().length > 1) {
        faults.push(`“${word}” is broken in ${nameOf(holder)}`);
      }
    }
  }

  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push(`the page is ${page.scrollWidth}px wide`);
  if (page.scrollHeight > innerHeight) faults.push(`the page is ${page.scrollHeight}px tall`);
  if (tv) {
    for (const code of all(".invitation-code > span")) {
      const board = code.closest(".invitation").getBoundingClientRect();
      if (!isWithin(boxOf(code), board)) faults.push("the code is wider than its board");
    }
    // Nobody can scroll a TV, so nothing on it may be outside a box that scrolls.
    for (const element of all("*")) {
      const scrolls = getComputedStyle(element).overflowY === "auto";
      const spare = element.scrollHeight - element.clientHeight;
      if (scrolls && spare > SLACK) faults.push(`${nameOf(element)} overflows by ${spare}px`);
    }
    for (const element of all(".crumb, .turned-loaf, .score-track > li, .seats > li, .table-card, .ranking > li, .crowd > li")) check(element);
  }
  return faults;
};
