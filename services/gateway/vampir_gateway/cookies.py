from fastapi import Request, Response

from vampir_common.contracts.base import Millis


def set_cookie(request: Request, response: Response, name: str, secret: str, life: Millis) -> None:
    secure = request.headers.get("origin", str(request.url)).startswith("https:")
    response.set_cookie(name, secret, life // 1000, path="/api", httponly=True, samesite="lax", secure=secure)
