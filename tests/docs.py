"""Takes examples out of the docs, so that what is tested is what is read."""

import re

from tests.server import ROOT


def python_blocks(page):
    return re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.M | re.S)
