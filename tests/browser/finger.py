"""Taps that carry their own time, so that a double tap is one however slow the machine is."""

import time


class Finger:
    def __init__(self, session, touch):
        self._session, self._touch = session, touch
        self._now, self._point = time.time(), None

    @classmethod
    async def on(cls, page, *, touch=True):
        await page.evaluate("aimingMs = 0")
        return cls(await page.context.new_cdp_session(page), touch)

    async def tap(self, target, after=3.0):
        await self.press(target, after)
        await self.lift()

    async def tap_again(self, after=0.15):
        await self.tap(None, after)

    async def press(self, target=None, after=0.15):
        """On a locator's middle, or where the last tap was, `after` that many seconds."""
        if target:
            await target.click(trial=True)
            box = await target.bounding_box()
            self._point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        await self._send("touchStart", "mousePressed", [self._point], after)

    async def lift(self):
        await self._send("touchEnd", "mouseReleased", [], 0.05)

    async def _send(self, of_touch, of_mouse, points, after):
        self._now += after
        if self._touch:
            method, event = "dispatchTouchEvent", {"type": of_touch, "touchPoints": points}
        else:
            # Every click counts as the first, as on iOS.
            method, event = "dispatchMouseEvent", {"type": of_mouse, "button": "left", "clickCount": 1}
            event |= self._point
        await self._session.send(f"Input.{method}", event | {"timestamp": self._now})
