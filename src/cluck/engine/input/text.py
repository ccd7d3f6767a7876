"""Text as people save it, and names as they type them."""

import unicodedata

UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
# Windows-1252 leaves five bytes undefined, and Latin-1 reads a file that has one in a comment.
ENCODINGS = [*UNICODE, "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """The text, without its byte order mark. Raises `UnicodeError` if it is no text.

    >>> decode(b"Cuisine, Entr\\xe9e")
    'Cuisine, Entrée'
    """
    # Most commands read no file, and need not wait for this import.
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data,
        cp_isolation=ENCODINGS,
        # Lists are not prose: the likeliest reading counts, however odd it looks.
        threshold=float("inf"),
        # A comment such as "encoding: latin-1" stays behind when an editor saves the file as UTF-8.
        preemptive_behaviour=False,
    )
    # UTF-8 is never valid by chance, yet the library may rank "EntrÃ©e" above "Entrée ★".
    for reading in readings:
        if reading.encoding == "utf_8" and "\0" not in str(reading):
            return str(reading)
    likeliest = str(readings[0])
    if "\0" in likeliest.rstrip("\0"):
        raise UnicodeError("it is not text")
    return likeliest


def fold(typed: str) -> str:
    """Only the letters count: not their case, their accents, or what stands between them.

    >>> fold("2. Salle-de-Bain"), fold("KÜCHE"), fold("Œuf")
    ('salledebain', 'kuche', 'oeuf')
    """
    with_accents_apart = unicodedata.normalize("NFKD", typed).casefold()
    letters = "".join(filter(str.isalpha, with_accents_apart))
    return letters.replace("œ", "oe")
