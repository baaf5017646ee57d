import hashlib


def digest(token: str) -> str:
    """What is stored or passed on in a token's place."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]
