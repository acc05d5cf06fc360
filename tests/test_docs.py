import subprocess
import sys

import pytest

import games
from tests.docs import python_blocks
from tests.server import ROOT

BLOCKS = {
    f"{page}:{number}": block
    for page in ("README.md", "docs/library.md", *(f"docs/games/{it}.md" for it in games.names()))
    for number, block in enumerate(python_blocks(page), 1)
}


@pytest.mark.parametrize("name", BLOCKS)
def test_a_python_example_runs_as_it_stands(name):
    done = subprocess.run(
        [sys.executable, "-c", BLOCKS[name]], cwd=ROOT, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_the_library_is_shown_in_ten_lines():
    assert len(BLOCKS["docs/library.md:1"].splitlines()) <= 10
