"""From the bytes of a file to its text, whichever program saved it."""

UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# Windows-1252 leaves five bytes undefined, and Latin-1 reads a file that has one in a comment.
ENCODINGS = ["ascii", *UNICODE, "cp1252", "latin_1"]
SAMPLE_BYTES = 64
"""A record's first name comes later than this. Judged on a name like "Åsa★", UTF-8 can lose to Latin-1."""


def decode(data: bytes) -> str:
    """The text, without its byte order mark. Raises `UnicodeError` if it is no text.

    >>> decode(b"Cuisine, Entr\\xe9e")
    'Cuisine, Entrée'
    """
    # Most commands read no file, and need not wait for this import.
    from charset_normalizer import from_bytes

    match = from_bytes(
        data,
        cp_isolation=ENCODINGS,
        steps=1,
        chunk_size=SAMPLE_BYTES,
        # Lists are not prose: the likeliest reading counts, however odd it looks.
        threshold=float("inf"),
        # A comment such as "encoding: latin-1" stays behind when an editor saves the file as UTF-8.
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match).rstrip("\0"):
        raise UnicodeError("it is not text")
    return str(match)
