"""What the server will put up with. The defaults are roomy for a class of 35 behind one address."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from cluck.engine.errors import BadInput, pick_name
from cluck.hosting.limits import BackendLimits

LARGEST_LIMIT = 10**9


@dataclass(frozen=True)
class ServerLimits(BackendLimits):
    """The manual's page on running a server explains each one."""

    address_messages_per_second: int = 1000
    unread_bytes: int = 256 * 1024
    connections: int = 10_000
    connections_per_address: int = 200
    new_tables_per_hour: int = 600
    requests_per_minute: int = 3000
    wrong_codes_per_hour: int = 300
    wrong_passwords_per_hour: int = 60
    jobs: int = 240
    job_seconds: int = 60

    @classmethod
    def parse(cls, changes: Iterable[str]) -> "ServerLimits":
        """
        >>> ServerLimits.parse(["tables=50"]).tables
        50
        """
        names = [field.name for field in fields(cls)]
        given = {}
        for change in changes:
            typed_name, _, typed_number = change.partition("=")
            name = pick_name(typed_name, names, "a limit")
            if not _is_sensible(typed_number.strip()):
                example = f"--limit {name}={getattr(cls, name)}"
                raise BadInput(
                    f"The limit {name} needs a whole number from 1 to {LARGEST_LIMIT:,}, as in {example}."
                )
            given[name] = int(typed_number)
        return cls(**given)


def _is_sensible(number: str) -> bool:
    if not number.isdecimal() or len(number) > len(str(LARGEST_LIMIT)):
        return False
    return 1 <= int(number) <= LARGEST_LIMIT
