"""Trains the three networks on synthetic scenes, and writes them as ONNX files."""
