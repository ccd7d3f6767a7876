"""The two kinds of key: a table's short code, which is read aloud, and a device's secret token."""

import re
import secrets
import unicodedata
from hashlib import sha256

# No vowels or Y, so no words. No G, L, Q or V, which pass for C, I, O and U.
LETTERS = "BCDFHJKMNPRSTWXZ"
LENGTH = 5

# A doubled letter is easily misheard, and some words can be read without their vowels.
_UNFIT = re.compile(r"(.)\1|F[CKX]|SH[TZ]|[CK]NT|D[CK]|CK|BTC|WTF|TWT|PRN|SX|NZ|KZ|MRD|PTN|CZ|WNK")
_CODE = re.compile(rf"([{LETTERS}]{{{LENGTH}}})\W*")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        if not _UNFIT.search(code):
            return code


def read_code(typed: str) -> str | None:
    """The code in capitals, or None where no table could have it. A link may bring a full stop along."""
    capitals = unicodedata.normalize("NFKC", typed[:40]).strip().upper()
    found = _CODE.fullmatch(capitals)
    return found[1] if found else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    """A token is 192 random bits, so it needs neither salt nor a slow hash."""
    return sha256(token.encode()).hexdigest()
