"""The host that runs in a browser's worker, under Pyodide. `web/site/` is its other half."""
