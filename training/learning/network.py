"""What the training needs to know of a network."""

from abc import ABC, abstractmethod
from typing import ClassVar

from torch import Tensor, nn

from synthetic.chance import Chance
from synthetic.pen import Pixels
from synthetic.scenes import Scene

Example = dict[str, Pixels]
Batch = dict[str, Tensor]


class Network(nn.Module, ABC):
    inputs: ClassVar[list[str]]
    """The entries of an example that `forward` takes. The first is a picture, and the rest of an example is truth."""
    outputs: ClassVar[list[str]]
    steps: ClassVar[int]
    """The number of batches in a full training."""

    @abstractmethod
    def examples(self, chance: Chance, scenes: list[Scene]) -> list[Example]:
        """The examples of one batch."""

    @abstractmethod
    def losses(self, outputs: tuple[Tensor, ...], batch: Batch) -> dict[str, Tensor]:
        """The parts of the loss, whose sum is minimised."""
