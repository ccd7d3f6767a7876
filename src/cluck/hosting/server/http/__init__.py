"""The HTTP and WebSocket routes, and the middleware that they all pass through."""
