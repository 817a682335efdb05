"""Runs a frozen linear layer in int8, forwards and backwards, which is quicker on a processor."""

from typing import Any

import torch


def pack(weight: Any) -> Any:
    scales = weight.abs().amax(1).clamp_min(1e-12).double() / 127
    zeros = torch.zeros(len(weight), dtype=torch.long)
    rounded = torch.quantize_per_channel(weight.contiguous(), scales, zeros, 0, torch.qint8)
    return torch.ops.quantized.linear_prepack(rounded, None)


def multiply(rows: Any, packed: Any) -> Any:
    scales = rows.abs().amax(-1, keepdim=True).clamp_min_(1e-20)
    linear = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
    return linear(rows / scales, 1 / 127, 128, packed).mul_(scales)


class Product(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, rows: Any, packed: Any, transposed: Any) -> Any:
        context.transposed = transposed
        return multiply(rows, packed)

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        return multiply(gradient, context.transposed), None, None


def convert(layer: Any) -> None:
    packed, transposed = pack(layer.weight.detach()), pack(layer.weight.detach().T)

    def forward(rows: Any) -> Any:
        product = Product.apply(rows, packed, transposed)
        return product if layer.bias is None else product + layer.bias

    layer.forward = forward
