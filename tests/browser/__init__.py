"""A package, so that Playwright gives its event loop back before any other test runs."""
