"""The training loop."""

import time
from collections import defaultdict

import numpy as np
import torch

from synthetic.chance import Chance
from synthetic.scenes import Scene

from .network import Batch, Example, Network

REPORT_EVERY = 250


def batch_of(examples: list[Example]) -> Batch:
    batch = {
        name: torch.from_numpy(np.stack([example[name] for example in examples])) for name in examples[0]
    }
    batch["pixels"] = batch["pixels"].permute(0, 3, 1, 2).bfloat16()
    return batch


def fit(network: Network, scenes: list[Scene], chance: Chance, steps: int) -> None:
    """Trains with Muon for the kernels and AdamW for the rest. The rate rises, holds, and falls to nothing."""
    parameters = dict(network.named_parameters())
    kernels = [parameters.pop(name) for name in list(parameters) if name.endswith("kernel")]
    optimisers = [
        torch.optim.Muon(kernels, lr=4e-3, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(parameters.values(), lr=3e-3, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / 60, 1, 1.4 * (1 - step / steps))
        )
        for optimiser in optimisers
    ]
    totals: dict[str, float] = defaultdict(float)
    started = time.monotonic()
    for step in range(1, steps + 1):
        batch = batch_of(network.examples(chance, scenes))
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(*(batch[name] for name in network.inputs))
        losses = network.losses(outputs, batch)
        network.zero_grad()
        torch.autograd.backward(list(losses.values()))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()

        for name, loss in losses.items():
            totals[name] += loss.item() / REPORT_EVERY
        if step % REPORT_EVERY == 0:
            parts = ", ".join(f"{name} {total:.3f}" for name, total in totals.items())
            print(
                f"{type(network).__name__} {step}/{steps}, {time.monotonic() - started:.0f} s: {parts}",
                flush=True,
            )
            totals.clear()
