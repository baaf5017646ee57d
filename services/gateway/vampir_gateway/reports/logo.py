"""A client's logo, fit for a white sheet."""

from io import BytesIO

from PIL import Image, ImageOps, ImageStat

PALE = 200
"""A logo that is brighter than this, of 255, was drawn for a dark screen."""


def on_a_plate(logo: bytes) -> tuple[bytes, tuple[int, int]]:
    """A PNG and its size."""
    image = Image.open(BytesIO(logo), formats=("JPEG", "PNG")).convert("RGBA")
    alpha = image.getchannel("A")
    if alpha.getextrema()[0] != 255 and ImageStat.Stat(image.convert("L"), alpha).median[0] > PALE:
        image = ImageOps.expand(image, image.height // 8)
        image = Image.alpha_composite(Image.new("RGBA", image.size, "#242253"), image)
    image.save(file := BytesIO(), "PNG")
    return file.getvalue(), image.size
