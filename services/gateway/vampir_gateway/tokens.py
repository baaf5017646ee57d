"""Secrets that stand for someone. Only their digests are stored or passed on."""

import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)
