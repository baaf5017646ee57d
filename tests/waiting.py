import asyncio
import inspect


async def eventually(check, seconds=30):
    """Polls until the check gives something true, and returns that."""
    async with asyncio.timeout(seconds):
        while True:
            found = check()
            if found := await found if inspect.isawaitable(found) else found:
                return found
            await asyncio.sleep(0.02)
