"""Runs in a served site's own settings, and does what `Server.run` sends. Starting Django anew
for each scene would cost more than most tests."""

import io
import json
import sys
from contextlib import redirect_stdout

from django.db import connections


def take_orders():
    for line in sys.stdin:
        with redirect_stdout(io.StringIO()) as printed:
            exec(json.loads(line), {})
        connections.close_all()
        print(json.dumps(printed.getvalue()), flush=True)
