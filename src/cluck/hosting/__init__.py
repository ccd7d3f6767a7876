"""What both hosts of a table share: the server, and the site's worker in a browser."""
