"""The conformance suite's tests of the rules, on every installed game."""

from tabletop.conformance.test_rules import *  # noqa: F403
