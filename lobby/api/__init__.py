"""The JSON API and its stream."""
