"""Prints each figure beside its target, and remembers a miss for the exit status."""


class Targets:
    def __init__(self) -> None:
        self.missed = 0

    def check(self, figure: str, target: str, holds: bool) -> None:
        self.missed += not holds
        print(f"{figure}; target {target}: {'holds' if holds else 'MISSED'}", flush=True)
