"""Phones and TVs: each a Chromium context of its own, on an origin that is no secure context."""

from pathlib import Path

from tests.venue import DOMAIN

PHONE, SMALL_PHONE = (390, 844), (320, 568)
TV, SMALL_TV = (1920, 1080), (1280, 720)

_ROOT = Path(__file__).parents[2]
_AXE = _ROOT / "web/node_modules/axe-core/axe.min.js"
SCREENSHOTS = _ROOT / "build/screenshots"

_TAKE_TIME_TO_AIM = """{
    let spent = 0;
    window.aimingMs = 5000;
    const aim = () => { spent += aimingMs; };
    addEventListener("pointermove", (event) => event.buttons || aim(), true);
    addEventListener("pointerdown", (event) => event.pointerType === "touch" && aim(), true);
    Object.defineProperty(UIEvent.prototype, "timeStamp", {
        configurable: true, // A new tab runs this twice.
        get() { return Reflect.get(Event.prototype, "timeStamp", this) + spent; },
    });
}"""
"""Stamps each click as if a person had paused before it. Tests click so fast that the pages would rightly
take two clicks for a double tap. `dblclick` still is one, and `Finger` taps at any pace."""

_SPARE_FRAMES = """{
    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    const canvases = document.getElementsByTagName("canvas");
    const waiting = new Set();
    window.requestAnimationFrame = (draw) => {
        if (!canvases.length) return request(draw);
        const id = request(() => setTimeout(() => request((now) => waiting.delete(id) && draw(now)), 35));
        waiting.add(id);
        return id;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id) || cancel(id);
}"""
"""Gives a page with a canvas some 15 frames a second, as a slow phone would. Each is painted in software."""

_HOLD_ENDLESS_MOTION = """addEventListener("animationstart", ({ target, pseudoElement }) => {
    if (target.closest(".story-card")) return; // The story sets its animations' times itself.
    for (const one of target.getAnimations({ subtree: Boolean(pseudoElement) })) {
        const { iterations, duration } = one.effect.getTiming();
        if (!(one instanceof CSSAnimation) || iterations < Infinity || !one.playbackRate) continue;
        one.playbackRate = 0;
        one.currentTime += duration / 2;
    }
}, true);"""
"""Holds drifting clouds and the like in mid-flight, or the whole screen would be drawn again all the time.
They still count as running."""


class Devices:
    def __init__(self, browser):
        self._browser, self._contexts = browser, []
        self.faults = []
        """Uncaught errors and breaches of the content security policy, on any page."""

    async def open(self, url, size=PHONE, *, locale="tr-TR", host=None, every_frame=False, **options):
        """`host` signs the device in, and `every_frame` spares it no drawing.
        Other options go to Playwright's `new_context`."""
        width, height = size
        context = await self._browser.new_context(
            viewport={"width": width, "height": height}, locale=locale, has_touch=width < height, **options
        )
        self._contexts.append(context)
        context.set_default_timeout(20_000)
        await context.add_init_script(
            _TAKE_TIME_TO_AIM + ("" if every_frame else _SPARE_FRAMES + _HOLD_ENDLESS_MOTION)
        )
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text)
        )
        if host:
            cookies = host.http.cookies.items()
            await context.add_cookies(
                [{"name": n, "value": v, "domain": DOMAIN, "path": "/api"} for n, v in cookies]
            )
        page = await context.new_page()
        await page.goto(url)
        return page

    async def guest(self, hall, size=PHONE, **options):
        """A phone that has just scanned the QR code."""
        return await self.open(hall.card.join_url, size, **options)

    async def phone_of(self, hall, name, size=PHONE, **options):
        """The phone of a guest who joined as a bot."""
        token = {"name": f"vampir:token:{hall.card.id}", "value": hall.phones[name].token}
        stored = {"origins": [{"origin": hall.card.address, "localStorage": [token]}]}
        return await self.guest(hall, size, storage_state=stored, **options)

    async def desk(self, hall, size=PHONE, **options):
        return await self.open(f"{hall.card.address}/host/{hall.card.code}", size, host=hall.host, **options)

    async def tv(self, hall, size=SMALL_TV, **options):
        return await self.open(f"{hall.card.address}/tv/{hall.card.code}", size, **options)

    async def aclose(self):
        for context in self._contexts:
            await context.close()


async def settle(page):
    """Takes every animation that has an end to its end."""
    await page.evaluate("""async () => {
        await document.fonts.ready;
        for (const one of document.getAnimations()) {
            if (one.playbackRate && one.effect.getComputedTiming().endTime < Infinity) one.finish();
        }
    }""")


async def assert_accessible(page):
    await settle(page)
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE.read_text())
    found = await page.evaluate(
        "axe.run({ resultTypes: ['violations'] }).then((result) => result.violations)"
    )
    grave = [one for one in found if one["impact"] in ("serious", "critical")]
    assert {one["id"]: [node["html"] for node in one["nodes"]] for one in grave} == {}


async def shoot(page, name, *sizes):
    """Writes a screenshot at each size, or at the page's own."""
    own = page.viewport_size
    for width, height in sizes or [(own["width"], own["height"])]:
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        await settle(page)
        await page.screenshot(path=SCREENSHOTS / f"{name}-{width}x{height}.png")
    await page.set_viewport_size(own)
