#!/usr/bin/env python
"""The `tabletop` command, for use from a checkout."""

import sys
from importlib.util import find_spec

from tabletop.cli import main

if __name__ == "__main__":
    if not find_spec("django"):
        sys.exit("This Python lacks the requirements. After `make run`, use .venv/bin/python.")
    main()
