"""Lists of servers, as `--nats-url` and `--redis-url` take them."""

from urllib.parse import urlsplit

from vampir_common.errors import Unavailable


def urls_in(listed: str, schemes: tuple[str, ...], advice: str) -> list[str]:
    """A bare `host:port` after a comma takes the scheme and password of the URL before it."""
    urls, prefix = [], ""
    for given in map(str.strip, listed.split(",")):
        url = given if "://" in given else prefix + given
        try:
            parts = urlsplit(url)
            if parts.scheme not in schemes or parts.port == 0 or not (parts.hostname or parts.path):
                raise ValueError
        except ValueError:
            raise Unavailable(advice) from None
        prefix = f"{parts.scheme}://{''.join(parts.netloc.rpartition('@')[:2])}"
        urls.append(url)
    return urls
