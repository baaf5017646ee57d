"""A public site on a real process, and its members."""

import base64
import secrets
from io import BytesIO

from PIL import Image

from tests.defender import Player
from tests.venue import PASSWORD

PRODUCT = "https://shop.example/supporter"


def ok(response):
    assert response.is_success, (response.status_code, response.text)
    return response.json()


def refusal(response):
    return response.json()["refusal"] if response.is_error else None


async def switch(venue, public=True, product_url=PRODUCT):
    ok(await venue.host.http.put("site/admin/switches", json={"public": public, "product_url": product_url}))


class Member(Player):
    async def me(self):
        return ok(await self.http.get("site"))["me"]

    async def post(self, text="Bir soru.", topic=None, **more):
        """A reply, or else a new topic."""
        form = {"key": secrets.token_hex(8), "text": text, **more}
        if topic:
            return await self.http.post(f"site/forum/topics/{topic}/posts", json=form)
        return await self.http.post("site/forum/topics", json={"title": "Konu", **form})


async def visitor(venue):
    client = await venue.client()
    client.http.headers["X-Forwarded-For"] = "127.0.0.1"
    return Member(client, venue._stack)


async def new_member(venue, name=None, **more):
    one = await visitor(venue)
    one.name = name or f"Üye {secrets.token_hex(4)}"
    form = {"name": one.name, "password": PASSWORD, **more}
    one.id = ok(await one.http.post("site/accounts", json=form))["id"]
    return one


def picture(size=(728, 90), kind="PNG", mode="RGB", tail=b""):
    Image.new(mode, size).save(file := BytesIO(), kind)
    return base64.b64encode(file.getvalue() + tail).decode()
