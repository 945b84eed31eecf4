"""Short, stable names for content."""

# The module behind hashlib.blake2b. hashlib itself also loads OpenSSL, which slows every start.
from _blake2 import blake2b


def digest(*parts: str, size: int = 16) -> str:
    """Return `size` bytes of hash, in hex."""
    return blake2b("\0".join(parts).encode("utf-8", "replace"), digest_size=size).hexdigest()
