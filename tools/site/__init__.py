"""Builds the static site. docs/site.md says what is in it."""
