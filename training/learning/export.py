"""Writes a trained network as an ONNX file, with a byte for each weight."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from .layers import Convolution
from .network import Batch, Network


def export(network: Network, sample: Batch, path: Path) -> None:
    """Writes a graph that takes any number of views, of any size that the network was trained on."""
    for name, module in list(network.named_modules()):
        if isinstance(module, Convolution):
            network.set_submodule(name, module.fused())
    inputs = tuple(sample[name][:2].float().contiguous() for name in network.inputs)
    free = torch.export.Dim.AUTO
    program = torch.onnx.export(
        network.eval(),
        inputs,
        input_names=network.inputs,
        output_names=network.outputs,
        dynamic_shapes=[{0: free, 2: free, 3: free} for _ in inputs],
        opset_version=18,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    quantise(model.graph)
    # The exporter notes the source file of each node, which is of no use to a reader of the model.
    for part in [*model.graph.node, *model.graph.input, *model.graph.output, model.graph]:
        del part.metadata_props[:]
    del model.graph.value_info[:]
    onnx.save(model, path)


def quantise(graph: onnx.GraphProto) -> None:
    """Stores each kernel as bytes with a scale for each channel. The runtime multiplies them when it loads."""
    for tensor in list(graph.initializer):
        weights, name = numpy_helper.to_array(tensor), tensor.name
        if weights.ndim != 4 or weights.size < 4096:
            continue
        scale = np.abs(weights).max(axis=(1, 2, 3), keepdims=True) / 127
        graph.initializer.remove(tensor)
        graph.initializer.append(
            numpy_helper.from_array(np.round(weights / scale).astype(np.int8), f"{name}.bytes")
        )
        graph.initializer.append(numpy_helper.from_array(scale, f"{name}.scale"))
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.floats", f"{name}.scale"], [name]))
        graph.node.insert(
            0, helper.make_node("Cast", [f"{name}.bytes"], [f"{name}.floats"], to=TensorProto.FLOAT)
        )
