"""Benchmarks, run by `scripts/bench`. docs/performance.md has their methods and figures."""
