from tests.server.conftest import http  # noqa: F401
