import { expect, type Page } from "@playwright/test";

/** The browser's own setting. Unlike a style, it moves media queries too. */
export async function setDefaultFont(page: Page, pixels: number) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}

export async function expectFit(page: Page, place: string) {
  const faults = [...(await page.evaluate(misfits)), ...(await page.evaluate(outOfReach))];
  expect.soft(faults, place).toEqual([]);
}

/** Runs in the page. Names each text that is too small, cut off, or on top of another. */
export function misfits(): string[] {
  const faults: string[] = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const pieces: { element: Element; text: string; boxes: DOMRect[] }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const range = new Range();
    range.selectNodeContents(node);
    const text = node.textContent.trim();
    const element = node.parentElement;
    // Text that an ellipsis shortens has a second box, on top of its first.
    const boxes = [...range.getClientRects()].slice(0, element.closest(".lines") ? 1 : undefined);
    if (text) pieces.push({ element, text, boxes });
  }
  for (const element of root.querySelectorAll<HTMLElement>(".note[data-text]")) {
    pieces.push({ element, text: element.dataset.text, boxes: [element.getBoundingClientRect()] });
  }

  const seen: { layer: Element; text: string; box: Record<string, number> }[] = [];
  for (const { element, text, boxes } of pieces) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest(".unseen, .stage[inert], option")) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size === 0) continue;
    if (size < 11) faults.push(`small: ${text}`);
    for (const { left, right, top, bottom, width, height } of boxes) {
      // A line's box is taller than its letters.
      const isUpright = getComputedStyle(element).writingMode.startsWith("horizontal");
      const [dx, dy] = isUpright ? [0.5, 0.22 * height] : [0.22 * width, 0.5];
      const box = { left: left + dx, right: right - dx, top: top + dy, bottom: bottom - dy };
      let scrolls = false;
      for (let parent = element; parent; parent = parent.parentElement) {
        const { overflowX, overflowY, contain, textOverflow } = getComputedStyle(parent);
        const room = parent.getBoundingClientRect();
        const holds = parent.matches("html, .button, .control, .tile, .card, .segments > *");
        if (!holds && overflowX === "visible" && contain !== "strict") continue;
        // An engine's line trails off on purpose.
        if (textOverflow === "ellipsis" && parent.matches(".lines *")) {
          box.right = Math.min(box.right, room.right);
          continue;
        }
        scrolls ||= overflowY === "auto" || parent.matches("html:not(:has(.frame))");
        const isOutside = box.left < room.left || box.right > room.right;
        if (isOutside || (!scrolls && (box.top < room.top || box.bottom > room.bottom))) {
          faults.push(`cut off: ${text}`);
        }
        if (!parent.matches("html")) box.top = Math.max(box.top, room.top);
        if (!parent.matches("html")) box.bottom = Math.min(box.bottom, room.bottom);
        if (parent.matches("dialog")) break;
      }
      const layer = element.closest(
        ".panel, .offer, .trouble, .site .places, .sheet > .primary, .sheet > .actions",
      );
      seen.push({ layer, text, box });
    }
  }
  for (const [index, a] of seen.entries()) {
    for (const b of seen.slice(index + 1)) {
      const shared = (low: string, high: string) =>
        Math.min(a.box[high], b.box[high]) > Math.max(a.box[low], b.box[low]);
      if (a.layer === b.layer && shared("left", "right") && shared("top", "bottom")) {
        faults.push(`overlap: ${a.text} / ${b.text}`);
      }
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const isTooTall = scrollHeight > innerHeight && document.querySelector(".frame");
  if (scrollWidth > innerWidth || isTooTall) faults.push("the page scrolls");
  return [...new Set(faults)];
}

/** Runs in the page. Names each control that no scrolling brings into sight, and each small house. */
export function outOfReach(): string[] {
  const faults: string[] = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  for (const control of root.querySelectorAll("a, button, input, select, textarea")) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    if (control.closest(".unseen, [inert]")) continue;
    const name = control.ariaLabel || control.textContent.trim() || control.outerHTML;
    const box = control.getBoundingClientRect();
    if (control.matches(".house") && Math.min(box.width, box.height) < 43.5) {
      faults.push(`small: ${name}`);
    }
    // Whatever scrolls stands in for its contents, if it is tall enough to show them.
    let holder = box;
    for (let parent = control; parent !== root.parentElement; parent = parent.parentElement) {
      if (getComputedStyle(parent).overflowY !== "auto") continue;
      holder = parent.getBoundingClientRect();
      if (holder.height < Math.min(box.height, 32)) faults.push(`no room: ${name}`);
    }
    const isFixed = control.closest("dialog, .frame, .trouble, .site .places");
    const isBeyond = isFixed && (holder.top < -1 || holder.bottom > innerHeight + 1);
    if (isBeyond || box.left < -1 || box.right > innerWidth + 1) faults.push(`off screen: ${name}`);
  }
  return faults;
}

/** Runs in the page. Names each word that is split over two lines, and each choice cut short. */
export function squeezed(): string[] {
  const faults: string[] = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement.closest(".unseen, .stage[inert]")) continue;
    for (const { 0: word, index } of node.textContent.matchAll(/(?<!\S)\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`split: ${word}`);
    }
  }
  for (const select of root.querySelectorAll("select")) {
    if (!select.checkVisibility()) continue;
    const room = select.offsetWidth;
    const before = select.style.cssText;
    select.style.cssText =
      "position: fixed; width: max-content; min-width: 0; field-sizing: content";
    if (select.offsetWidth > room + 1) faults.push(`cut short: ${select.selectedOptions[0].text}`);
    select.style.cssText = before;
  }
  return faults;
}
