"""What a host reads in the terminal."""

import io
import sys

import qrcode

from vampir_gateway.context import Gateway


async def announce(gateway: Gateway) -> None:
    url = gateway.address.url()
    lines = [
        "",
        f"  Vampir Köylü is running at {url}",
        "",
        f"    Moderator  {url}/host",
        f"    TV         {url}/tv",
        "",
    ]
    if not await gateway.accounts.founded():
        link = gateway.invitation_url(await gateway.accounts.invite(None))
        lines += [
            "  Scan or open this one-time link to create the first host account:",
            "",
            f"    {link}",
            _qr(link),
        ]
    elif sys.stdout.isatty():
        lines += ["  Scan this to host from your phone:", _qr(f"{url}/host")]
    print("\n".join([*lines, "  Press Ctrl+C to stop."]), flush=True)


def _qr(link: str) -> str:
    code, drawing = qrcode.QRCode(border=2, error_correction=qrcode.ERROR_CORRECT_L), io.StringIO()
    code.add_data(link)
    code.print_ascii(drawing, invert=True)
    # White on black, whatever the terminal's own colours.
    paint = "\x1b[97;40m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    return "".join(f"\n    {paint.format(row)}" for row in drawing.getvalue().splitlines()) + "\n"
