"""Benchmarks of a real server, driven over loopback from a second process."""
