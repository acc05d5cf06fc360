"""The tests that every game must pass. `tabletop conformance GAME` runs them on one."""
