"""The conformance suite's tests of the rules and the search, on every installed game."""

from tabletop.conformance.test_rules import *  # noqa: F403
from tabletop.conformance.test_search import *  # noqa: F403
