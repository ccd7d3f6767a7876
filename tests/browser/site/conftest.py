import pytest

from tests.browser.site.visiting import Visitors
from tests.hosting.browser.file_server import FileServer


@pytest.fixture
def family(browser, built_site):
    """A console error fails the test, and so does a request to anywhere but the site."""
    with FileServer(built_site) as files, Visitors(browser, files) as family:
        yield family
    assert family.errors == []
    assert [url for url in family.addresses if not url.startswith((files.url, "blob:", "data:"))] == []
