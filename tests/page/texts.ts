// What is wrong with the texts that the page shows, as the browser has laid them out.

/** 12 pixels, less a little for a display on which the cart's pixels are rounded down. */
const LEAST_PIXELS = 11.4;

/** Each text that is too small to read, or that spills out of its button, its display or the window's width. */
export function faultyTexts({ page }) {
  return page.evaluate((least) => {
    const faults = [];
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode;
      const isShown = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!isShown || !data.trim()) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const text = range.getBoundingClientRect();
      const frame = parent.closest("button, .lcd, #deck, dialog");
      const box = frame.getBoundingClientRect();
      const scrolls = frame.matches(".display, dialog");
      if (parseFloat(getComputedStyle(parent).fontSize) < least) faults.push(`small: ${data}`);
      if (text.left < box.left - 1 || text.right > box.right + 1) faults.push(`wide: ${data}`);
      if (!scrolls && (text.top < box.top - 1 || text.bottom > box.bottom + 1))
        faults.push(`tall: ${data}`);
    }
    return faults;
  }, LEAST_PIXELS);
}

/** Each text of a display that is in the system's face, and is neither prose nor a name that the cart's fonts can't spell. */
export function plainLabels({ page }) {
  return page.locator(".lcd *").evaluateAll((all) =>
    all
      .filter((each) => !getComputedStyle(each).fontFamily.startsWith("swapper"))
      .filter((each) => !each.closest("p, .words dd, bdi.plain"))
      .flatMap((each) => [...each.childNodes].filter((node) => node.nodeName === "#text"))
      .flatMap(({ data }) => data.trim() || []),
  );
}

/** Each part of the sheet that has more below than it shows, and no arrow to say so. */
export function hiddenScrolls({ page }) {
  return page.locator("dialog *").evaluateAll((all) =>
    all
      .filter((box) => getComputedStyle(box).overflowY === "auto")
      .filter((box) => box.scrollHeight - box.scrollTop > box.clientHeight + 1)
      .filter((box) => getComputedStyle(box, "::after").content === "none")
      .map((box) => box.textContent.slice(0, 30)),
  );
}
