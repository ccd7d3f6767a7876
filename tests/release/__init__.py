"""What the first release, commit f9cc8a8, gave and stored. No expected value here ever changes."""
