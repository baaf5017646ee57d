"""Measures of what can be read on a screen."""

from tests.browser.devices import settle

TVS = [(1280, 720), (1024, 768), (1920, 1080)]

_SMALLEST_TYPE = """(all) => Math.min(...all.flatMap((one) => [one, ...one.querySelectorAll('*')])
    .filter((one) => [...one.childNodes].some((node) => node.nodeValue?.trim()))
    .map((one) => parseFloat(getComputedStyle(one).fontSize)))"""

_CUT_OFF = """(all) => all.filter((one) => {
    const range = new Range();
    range.selectNodeContents(one);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(one).fontSize) / 4;
    for (let box = one; box; box = box.parentElement) {
        if (getComputedStyle(box).overflow === 'visible') continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        if (text.left < left - 1 || text.right > right + 1) return true;
        if (text.top < top - slack || text.bottom > bottom + slack) return true;
    }
}).map((one) => one.textContent)"""

_SPILLING = """() => {
    const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode, parent = node.parentElement;
        if (!node.data.trim() || parent.closest('.visually-hidden, select')) continue;
        if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
        const range = new Range();
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect();
        // A line's box is taller than its letters.
        const slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
        let spills = text.left < -1 || text.right > innerWidth + 1, scrolls = false;
        for (let box = parent; box !== document.body; box = box.parentElement) {
            const { overflowY } = getComputedStyle(box);
            if (overflowY === 'visible' && !box.matches('button, a, label, li, section')) continue;
            const { left, right, top, bottom } = box.getBoundingClientRect();
            scrolls ||= overflowY === 'auto';
            spills ||= text.left < left - 1 || text.right > right + 1;
            spills ||= !scrolls && (text.top < top - slack || text.bottom > bottom + slack);
        }
        if (spills) found.push(`${parent.closest('[class]').getAttribute('class')}: ${node.data}`);
    }
    return found;
}"""


async def resize(page, size):
    await page.set_viewport_size({"width": size[0], "height": size[1]})
    await settle(page)
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    await settle(page)


async def smallest_type(locator):
    """In pixels, of any text in these elements."""
    await locator.first.wait_for()
    return await locator.evaluate_all(_SMALLEST_TYPE)


async def cut_off(locator):
    """The texts of those elements that are not wholly in sight."""
    await locator.first.wait_for()
    return await locator.evaluate_all(_CUT_OFF)


async def spilling(page):
    """Every text that is clipped, or that runs out of its button, row, card or screen."""
    await settle(page)
    return await page.evaluate(_SPILLING)


async def overlap(first, second):
    a, b = await first.bounding_box(), await second.bounding_box()
    return all(
        a[start] < b[start] + b[length] and b[start] < a[start] + a[length]
        for start, length in (("x", "width"), ("y", "height"))
    )
