"""The advertising slots. Each holds a picture, its text alternative and a link."""

import asyncio
import base64
import secrets

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.site.admin import AdList
from vampir_common.contracts.site.http import Ad
from vampir_common.contracts.site.requests import SetAd
from vampir_common.contracts.site.terms import AD_SIZES, LARGEST_AD_PIXELS, PICTURES_PATH, AdSlot
from vampir_common.errors import Refuse
from vampir_common.media.encoded import Encoded
from vampir_common.shell.members import ADS, PICTURES
from vampir_common.shell.transactions import Transaction, transact
from vampir_community.handlers import Community, Handlers

handlers = Handlers()


@handlers.answer
async def set_ad(community: Community, request: SetAd) -> AdList:
    slot, form = request.slot, request.ad
    uploaded = (
        await _store_picture(community, slot, form.picture) if form and form.picture is not None else {}
    )

    async def change(tx: Transaction) -> tuple[AdList, Ad | None]:
        ads = {ad.slot: ad for ad in (await tx.read(ADS, AdList) or AdList(ads=[])).ads}
        old = ads.pop(slot, None)
        if form:
            if not (old or uploaded):
                raise Refuse(Refusal.BAD_PICTURE)
            fields = {"slot": slot, "text": form.text, "link": form.link}
            ads[slot] = Ad.model_validate(dict(old or {}) | uploaded | fields)
        tx.put(ADS, listed := AdList(ads=[ads[one] for one in AD_SIZES if one in ads]))
        return listed, old

    listed, old = await transact(community.ports.store, change)
    if old and (uploaded or not form):
        await community.ports.blobs.delete((PICTURES, old.picture.removeprefix(PICTURES_PATH)))
    return listed


async def _store_picture(community: Community, slot: AdSlot, in_base64: str) -> dict[str, object]:
    width, height = AD_SIZES[slot]
    picture = await asyncio.to_thread(_reencoded, in_base64, (2 * width, 2 * height))
    name = f"{secrets.token_hex(12)}.{picture.extension}"
    await community.ports.blobs.put((PICTURES, name), picture.file)
    return {"picture": PICTURES_PATH + name, "width": picture.width, "height": picture.height}


def _reencoded(in_base64: str, box: tuple[int, int]) -> Encoded:
    from vampir_common.media.pictures import reencoded  # A server with no advertising is spared its memory.

    try:
        return reencoded(base64.b64decode(in_base64, validate=True), [box], LARGEST_AD_PIXELS)[0]
    except (ValueError, Refuse) as error:
        raise Refuse(Refusal.BAD_PICTURE) from error
