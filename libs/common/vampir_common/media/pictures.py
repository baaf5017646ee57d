"""Pictures: upright, in sRGB, scaled down and with no metadata. Import it only when one comes."""

from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from vampir_common.contracts.refusals import Refusal
from vampir_common.errors import Refuse
from vampir_common.media.encoded import Encoded

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "HEIF", "AVIF", "BMP")
SMALL_EDGE, HEAVY_PNG = 640, 100_000
"""A whole hall fetches what is this small, so it is compressed harder."""

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def reencoded(file: bytes, boxes: Sequence[tuple[int, int]], most_pixels: int) -> list[Encoded]:
    """One for each box, of which the largest comes first. Of an animation it keeps the first frame."""
    try:
        image = _decoded(file, max(boxes[0]), most_pixels)
    except Refuse:
        raise
    except Image.DecompressionBombError as error:
        raise Refuse(Refusal.TOO_MANY_PIXELS) from error
    except Exception as error:  # Pillow's decoders raise errors of many kinds on a broken file.
        raise Refuse(Refusal.BAD_PICTURE) from error
    versions = []
    for box in boxes:
        image.thumbnail(box, Image.Resampling.LANCZOS)
        versions.append(_encoded(image, small=max(box) <= SMALL_EDGE))
    return versions


def _decoded(file: bytes, edge: int, most_pixels: int) -> Image.Image:
    image: Image.Image = Image.open(BytesIO(file), formats=FORMATS)
    if image.width * image.height > most_pixels:
        raise Refuse(Refusal.TOO_MANY_PIXELS)
    profile = image.info.get("icc_profile")
    image.draft(None, (edge, edge))  # A large JPEG is then never whole in memory.
    image.load()
    if image.mode.startswith("I"):  # Converting would clip 16 bits of grey to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGB")
    image.thumbnail((edge, edge), Image.Resampling.LANCZOS)
    image = _in_srgb(ImageOps.exif_transpose(image), profile)
    image.info.clear()
    return image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    colours = image.convert("RGB") if alpha else image
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # A broken profile is no reason to refuse a picture.
            own, srgb = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, own, srgb, outputMode="RGB") or colours
    colours = colours.convert("RGB")
    if alpha and alpha.getextrema()[0] != 255:
        colours.putalpha(alpha)
    return colours


def _encoded(image: Image.Image, *, small: bool) -> Encoded:
    file = BytesIO()
    if image.mode == "RGB":
        image.save(file, "JPEG", quality=78 if small else 88, subsampling=2 if small else 0, optimize=True)
        return Encoded(file.getvalue(), "jpg", *image.size)
    image.save(file, "PNG")
    if small and file.tell() > HEAVY_PNG:
        image.quantize().save(file := BytesIO(), "PNG")
    return Encoded(file.getvalue(), "png", *image.size)


def mosaic(file: bytes, edge: int) -> bytes:
    """A PNG of a picture that we made, with only so many pixels on its longer side."""
    image: Image.Image = Image.open(BytesIO(file), formats=("JPEG", "PNG")).convert("RGBA")
    image.thumbnail((edge, edge), Image.Resampling.BOX, reducing_gap=None)
    image.save(coarse := BytesIO(), "PNG")
    return coarse.getvalue()
