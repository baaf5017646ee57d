"""A device's network."""


async def set_offline(page, offline):
    """Chromium leaves an open socket alone, so the page is made to connect anew."""
    await page.context.set_offline(offline)
    await page.evaluate("dispatchEvent(new Event('online'))")
