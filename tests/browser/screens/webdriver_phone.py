"""A guest's phone in Firefox or WebKit, by Turkish label."""

import json
from asyncio import sleep
from contextlib import asynccontextmanager

from tests.waiting import eventually

_DOUBLE_TAP_SECONDS = 0.5
"""For so long, the pages ignore a press on a control that the last press brought up or changed."""

_CENTRE_OF = """(label) => {
    const controls = [...document.querySelectorAll("button:enabled, label")];
    const found = controls.find((one) => one.textContent.trim() === label);
    const control = found?.control ?? found;
    if (!control) return null;
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    const centre = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return control.contains(document.elementFromPoint(...centre)) ? centre : null;
}"""


class WebDriverPhone:
    """Presses with a real pointer, and only on a control that nothing covers."""

    def __init__(self, browser):
        self.browser = browser

    async def text(self, selector="body"):
        """Hidden text too."""
        return await self.browser.evaluate(
            f"document.querySelector({json.dumps(selector)})?.textContent ?? ''"
        )

    async def shows(self, text, selector="body"):
        async def shown():
            return text in await self.text(selector)

        await self._until(shown, f"{text!r} never came")

    async def drops(self, text):
        async def gone():
            return text not in await self.text()

        await self._until(gone, f"{text!r} never left")

    @asynccontextmanager
    async def holding(self, label):
        await self._centre_of(label)
        await sleep(_DOUBLE_TAP_SECONDS)
        x, y = await self._centre_of(label)
        await self._point({"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0})
        yield
        await self._point({"type": "pointerUp", "button": 0})

    async def tap(self, label):
        async with self.holding(label):
            pass

    async def fill(self, label, text):
        await self.tap(label)
        keys = [{"type": stroke, "value": letter} for letter in text for stroke in ("keyDown", "keyUp")]
        await self.browser.perform({"type": "key", "id": "keyboard", "actions": keys})

    async def _point(self, *actions):
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        await self.browser.perform(mouse | {"actions": list(actions)})

    async def _centre_of(self, label):
        expression = f"({_CENTRE_OF})({json.dumps(label)})"
        return await self._until(lambda: self.browser.evaluate(expression), f"{label!r} cannot be pressed")

    async def _until(self, check, complaint):
        try:
            return await eventually(check)
        except TimeoutError:
            raise AssertionError(f"{complaint}. The page reads: {await self.text()}") from None
