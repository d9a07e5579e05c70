"""The server's speed, on loopback: `python -m tests.benchmarks.live [ROW...]`."""
