"""A number with its noun, for what commands print."""


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "game"), counted(2000, "game")
    ('1 game', '2,000 games')
    """
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
