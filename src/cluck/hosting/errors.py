"""How a backend says no. The page has a text for each code."""

from collections.abc import Mapping
from typing import Literal

from cluck.engine.errors import BadInput, Refusal

Code = Literal[
    "unknown_table",
    "damaged_table",
    "unknown_record",
    "private_record",
    "not_your_game",
    "not_your_table",
    "not_invited",
    "not_for_visitors",
    "no_next_table",
    "no_cloudflared",
    "tunnel_failed",
    "game_under_way",
    "bad_board",
    "bad_variant",
    "bad_picture",
    "photo_too_large",
    "too_many_pictures",
    "bad_record",
    "newer_record",
    "bad_request",
    "bad_origin",
    "needs_password",
    "wrong_password",
    "too_many_passwords",
    "not_found",
    "protocol",
    "too_big",
    "too_fast",
    "too_many_codes",
    "too_many_connections",
    "too_many_tables",
    "table_crowded",
    "server_full",
    "busy",
    "job_failed",
    "no_printing",
    "no_font",
    "no_download",
    "storage",
    "unreadable",
    "server_error",
]

STATUS: dict[Code, int] = {
    "unknown_table": 404,
    "unknown_record": 404,
    "private_record": 403,
    "not_your_game": 403,
    "not_your_table": 403,
    "not_invited": 403,
    "not_for_visitors": 403,
    "no_next_table": 409,
    "no_cloudflared": 501,
    "tunnel_failed": 502,
    "not_found": 404,
    "game_under_way": 409,
    "needs_password": 401,
    "wrong_password": 401,
    "too_many_passwords": 429,
    "bad_origin": 403,
    "too_big": 413,
    "photo_too_large": 413,
    "too_fast": 429,
    "too_many_codes": 429,
    "too_many_connections": 429,
    "too_many_tables": 429,
    "server_full": 503,
    "busy": 503,
    "storage": 507,
    "unreadable": 500,
    "damaged_table": 500,
    "job_failed": 500,
    "no_printing": 501,
    "no_download": 503,
    "server_error": 500,
}
"""The HTTP status of each code. Any other is 400."""


class RequestError(Exception):
    """Answered as `{"code", "message"}` and any `details` to a request, and as a `bye` to a connection."""

    def __init__(self, code: Code, message: str = "", details: Mapping[str, object] | None = None) -> None:
        super().__init__(code, message, details)
        self.code: Code = code
        self.message = message
        self.details = details or {}


def error_response(error: RequestError | Refusal | BadInput) -> tuple[int, dict[str, object]]:
    """The status and the body that answer a request."""
    status = 400
    body: dict[str, object]
    if isinstance(error, RequestError):
        status = STATUS.get(error.code, 400)
        body = {"code": error.code, **error.details}
        message = error.message
    elif isinstance(error, Refusal):
        body = {"code": error.code}
        message = error.detail
    else:
        body = {"code": "bad_request"}
        message = str(error)
    if message:
        # It may quote what was sent, half characters and all.
        body["message"] = message.encode(errors="replace").decode()
    return status, body
