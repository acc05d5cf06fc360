#!/usr/bin/env python
"""The `tabletop` command, for use from a checkout."""

from tabletop.cli import main

if __name__ == "__main__":
    main()
