"""Comparing two speeds on a machine whose own speed drifts."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from harness import Bench

LEAD_TITLES = "Ratio", "Lowest and highest of the rounds"


@dataclass
class Race:
    ours: list[float]
    theirs: list[float]

    def ratios(self) -> list[float]:
        return [one / other for one, other in zip(self.ours, self.theirs)]

    def lead(self) -> float:
        return median(self.ratios())

    def is_clear(self) -> bool:
        """Whether the spread is smaller than the lead."""
        return max(self.ratios()) - min(self.ratios()) < self.lead() - 1

    def cells(self) -> list[str]:
        speeds = (f"{median(side):.3g}" for side in (self.ours, self.theirs))
        return [*speeds, f"{self.lead():.2f}×", f"{min(self.ratios()):.2f} to {max(self.ratios()):.2f}"]


def race(bench: Bench, ours: Callable[[], float], theirs: Callable[[], float]) -> Race:
    """The sides take turns, and each round is compared with its own neighbour."""
    rounds = [(ours(), theirs()) for _ in range(3 if bench.quick else 5)]
    return Race(*map(list, zip(*rounds)))
