"""The source of every random choice, so that a seed decides a whole picture."""

import math
import random
from collections.abc import Mapping
from typing import TypeVar

import numpy as np

T = TypeVar("T")


class Chance(random.Random):
    """A random generator with the kinds of choice that drawing needs."""

    def happens(self, probability: float) -> bool:
        return self.random() < probability

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def scale(self, least: float, most: float) -> float:
        """A size from a range in which each doubling is equally likely."""
        return math.exp(self.uniform(math.log(least), math.log(most)))

    def around(self, reach: float) -> float:
        return self.uniform(-reach, reach)

    def arrays(self) -> np.random.Generator:
        return np.random.default_rng(self.getrandbits(64))
