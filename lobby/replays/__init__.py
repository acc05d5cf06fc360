"""Replays, hints, records and their proofs."""
