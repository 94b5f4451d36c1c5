"""Draws the scenes, trains the networks and writes them. `training/run` calls this."""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import torch

from synthetic.chance import Chance
from synthetic.stock import draw_scenes, load_scenes

from .export import export
from .fit import batch_of, fit
from .locator import Locator
from .network import Network
from .numerals import Numerals
from .reader import Reader

SCENES = 70_000
NETWORKS: dict[str, type[Network]] = {"reader": Reader, "locator": Locator, "numerals": Numerals}


def train(name: str, options: argparse.Namespace) -> None:
    """Trains one network on one core, so that the number of cores does not change its weights."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    network, chance = NETWORKS[name](), Chance(f"{name} {options.seed}")
    scenes = load_scenes(options.work / "scenes")
    fit(network, scenes, chance, round(network.steps * options.effort))
    torch.save(network.state_dict(), options.work / f"{name}.pt")
    export(network, batch_of(network.examples(chance, scenes)), options.output / f"{name}.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(prog="training/run", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="the share of the usual scenes and steps")
    parser.add_argument("--only", nargs="+", choices=["scenes", *NETWORKS], default=["scenes", *NETWORKS])
    parser.add_argument("--output", type=Path, required=True, help="the folder for the ONNX files")
    parser.add_argument("--work", type=Path, required=True, help="the folder with the fonts and the scenes")
    parser.add_argument("--stepbook", type=Path, required=True, help="the command, which draws some boards")
    options = parser.parse_args()

    multiprocessing.set_start_method("spawn")
    if "scenes" in options.only:
        count = round(SCENES * options.effort)
        draw_scenes(options.seed, count, options.work / "fonts", options.stepbook, options.work / "scenes")
    options.output.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(train, options=options), [name for name in NETWORKS if name in options.only]))


if __name__ == "__main__":
    main()
