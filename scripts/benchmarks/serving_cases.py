"""Tests of kernels from vLLM 0.36.0 and SGLang 1.0.1, for `pytest --emulate`. Their wheels must be on the path.

Only the modules of the kernels are needed, so each package that is not installed gets a stand-in.
"""

import importlib
import importlib.machinery
import importlib.util
import sys
from types import ModuleType
from typing import Any
from unittest.mock import MagicMock

import pytest
import torch
from torch.nn import functional

_LIBRARIES = ("vllm", "sglang")
_FLA = "vllm.third_party.flash_linear_attention.ops"
_VLLM, _SGLANG = "vllm.v1.attention.ops", "sglang.kernels.ops"
TOKENS, HEADS, KV_HEADS, WIDTH, PAGE = 96, 4, 2, 64, 16
SCALE = WIDTH**-0.5


class _StandIns:
    def find_spec(self, name: str, path: object, target: object = None) -> Any:
        frame: Any = sys._getframe(1)
        while "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        is_wanted = frame.f_globals.get("__name__", "").startswith(_LIBRARIES)
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if is_wanted else None  # type: ignore[arg-type]

    def create_module(self, spec: Any) -> Any:
        return MagicMock(__name__=spec.name, __path__=[], __spec__=spec, __version__="99")

    def exec_module(self, module: ModuleType) -> None:
        pass


def _function(name: str) -> Any:
    """The packages' own `__init__` would start a whole server."""
    if "vllm" not in sys.modules:
        sys.meta_path.append(_StandIns())
        for library in _LIBRARIES:
            spec = importlib.util.find_spec(library)
            assert spec
            sys.modules[library] = importlib.util.module_from_spec(spec)
        platforms = importlib.import_module("vllm.platforms")
        platforms.current_platform = importlib.import_module("vllm.platforms.cuda").NonNvmlCudaPlatform()  # type: ignore[attr-defined]
        most_shared = torch.cuda.get_device_properties(0).shared_memory_per_block_optin
        torch.ops._C_cuda_utils.get_max_shared_memory_per_block_device_attribute = lambda device: most_shared
    module, _, function = name.rpartition(".")
    return getattr(importlib.import_module(module), function)


def _random(*shape: int, dtype: Any = torch.bfloat16) -> Any:
    return torch.randn(shape, device="cuda").to(dtype)


def _integers(*values: Any, dtype: Any = torch.int32) -> Any:
    return torch.tensor(values, device="cuda", dtype=dtype)


def _close(actual: Any, expected: Any, tolerance: float = 2e-2) -> None:
    torch.testing.assert_close(actual.float(), expected.float(), atol=tolerance, rtol=tolerance)


def _attention(queries: int) -> tuple[Any, Any, Any, Any, Any]:
    """Returns Q, K, V, room for the result, and the result of causal attention from the last tokens."""
    q, k, v = _random(queries, HEADS, WIDTH), _random(TOKENS, KV_HEADS, WIDTH), _random(TOKENS, KV_HEADS, WIDTH)
    keys, values = (each.float().repeat_interleave(HEADS // KV_HEADS, 1) for each in (k, v))
    is_hidden = torch.ones(queries, TOKENS, device="cuda").triu(TOKENS - queries + 1).bool()
    scores = (torch.einsum("qhd,khd->hqk", q.float(), keys) * SCALE).masked_fill(is_hidden, -torch.inf)
    return q, k, v, torch.empty_like(q), torch.einsum("hqk,khd->qhd", scores.softmax(-1), values)


def _paged(tensor: Any) -> Any:
    return tensor.view(-1, PAGE, KV_HEADS, WIDTH)


def _all(count: int) -> Any:
    return torch.arange(count, device="cuda", dtype=torch.int32)


@pytest.mark.parametrize("name", [f"{_VLLM}.triton_prefill_attention", f"{_SGLANG}.attention.prefill_attention"])
def test_prefill_attention(name: str) -> None:
    q, k, v, out, expected = _attention(TOKENS)
    _function(f"{name}.context_attention_fwd")(q, k, v, out, _integers(0), _integers(TOKENS), TOKENS)
    _close(out, expected)


def test_unified_attention() -> None:
    q, k, v, out, expected = _attention(count := 24)
    lengths, table = (_integers(0, count), count, _integers(TOKENS), TOKENS), _all(TOKENS // PAGE)[None]
    attend = _function(f"{_VLLM}.triton_unified_attention.unified_attention")
    attend(q, _paged(k), _paged(v), out, *lengths, SCALE, True, (-1, -1), table, 0, None, None, None)
    _close(out, expected)


def test_prefix_attention() -> None:
    q, k, v, out, expected = _attention(count := 32)
    keys = _paged(k).view(-1, PAGE, KV_HEADS, WIDTH // 8, 8).permute(0, 2, 3, 1, 4).contiguous()
    caches, one = (keys, _paged(v).permute(0, 2, 3, 1).contiguous(), _all(TOKENS // PAGE)[None]), _random().float() ** 0
    lengths = (_integers(0, count), _integers(TOKENS), TOKENS, count)
    _function(f"{_VLLM}.prefix_prefill.context_attention_fwd")(
        q, k[-count:], v[-count:], out, "auto", *caches, *lengths, one, one
    )
    _close(out, expected)


def test_vllm_decode_attention() -> None:
    q, k, v, out, expected = _attention(1)
    lse, parts = _random(1, HEADS), _random(1, HEADS, 4, WIDTH + 1, dtype=torch.float32)
    attend = _function(f"{_VLLM}.triton_decode_attention.decode_attention_fwd")
    attend(q, _paged(k), _paged(v), out, lse, _all(TOKENS // PAGE)[None], _integers(TOKENS), parts, 4, SCALE, PAGE)
    _close(out, expected)


def test_sglang_decode_attention() -> None:
    q, k, v, out, expected = _attention(1)
    parts = (_random(1, HEADS, 4, WIDTH, dtype=torch.float32), _random(1, HEADS, 4, dtype=torch.float32))
    attend = _function(f"{_SGLANG}.attention.decode_attention.decode_attention_fwd")
    attend(q, k, v, out, _integers(0, TOKENS), _all(TOKENS), *parts, _integers(4), 4, SCALE, 1.0, 1.0)
    _close(out, expected)


def test_extend_attention() -> None:
    q, k, v, out, expected = _attention(count := 32)
    places = (_integers(0, count), _integers(0, TOKENS - count), _all(TOKENS - count))
    attend = _function(f"{_SGLANG}.attention.extend_attention.extend_attention_fwd")
    attend(q, k[-count:], v[-count:], out, k, v, *places, None, True, None, count, 1.0, 1.0)
    _close(out, expected)


@pytest.mark.parametrize("library", _LIBRARIES)
def test_merged_attention(library: str) -> None:
    parts, lse = _random(2, 8, HEADS, WIDTH), _random(2, 8, HEADS, dtype=torch.float32)
    if library == "vllm":
        out, (first, second) = torch.empty_like(parts[0]), lse.transpose(1, 2).contiguous()
        _function(f"{_VLLM}.triton_merge_attn_states.merge_attn_states")(out, parts[0], first, parts[1], second)
    else:
        out = _function(f"{_SGLANG}.attention.merge_state.merge_state_triton")(parts[0], lse[0], parts[1], lse[1])[0]
    _close(out, (parts * lse.softmax(0)[..., None]).sum(0))


def test_cache_write() -> None:
    (k, v), (keys, values) = _random(2, 8, KV_HEADS, WIDTH), _random(2, TOKENS, KV_HEADS, WIDTH)
    slots, one = torch.randperm(TOKENS, device="cuda")[:8], torch.ones((), device="cuda")
    write = _function(f"{_VLLM}.triton_reshape_and_cache_flash.triton_reshape_and_cache_flash")
    write(k, v, _paged(keys), _paged(values), slots, "auto", one, one)
    _close(torch.stack([keys[slots], values[slots]]), torch.stack([k, v]), 0)


def test_gated_norm() -> None:
    x, gate, weight = _random(8, 200), _random(8, 200), _random(200)
    out = _function("vllm.model_executor.layers.mamba.ops.layernorm_gated.rms_norm_gated")(x, weight, None, gate)
    _close(out, functional.rms_norm(x.float(), [200], weight.float()) * functional.silu(gate.float()))


@pytest.mark.parametrize("name", [f"{_FLA}.l2norm", f"{_SGLANG}.attention.fla.l2norm"])
def test_l2_norm(name: str) -> None:
    _close(_function(f"{name}.l2norm_fwd")(x := _random(40, 96)), functional.normalize(x.float(), dim=-1))


@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("vllm.model_executor.layers.quantization.utils.int8_utils.per_token_quant_int8", ()),
        (f"{_SGLANG}.quantization.int8_kernel.per_token_group_quant_int8", (128,)),
        (f"{_SGLANG}.quantization.act_quant_triton.act_quant", ()),
    ],
)
def test_quantisation(name: str, more: tuple[int, ...]) -> None:
    values, scales = _function(name)(x := _random(12, 128), *more)
    _close(values.float() * scales, x, 0.07)


def test_chunked_sum() -> None:
    x = _random(1, 128, HEADS, dtype=torch.float32)
    _close(_function(f"{_FLA}.cumsum.chunk_local_cumsum_scalar")(x, 64), x.view(2, 64, -1).cumsum(1).view(x.shape))


def test_chunked_product() -> None:
    k, beta = _random(1, 64, 2, 32) / 4, _random(1, 64, 2)
    out = _function(f"{_FLA}.chunk_scaled_dot_kkt.chunk_scaled_dot_kkt_fwd")(k, beta=beta)
    _close(out[0], torch.einsum("thd,shd->hts", k[0] * beta[0, ..., None], k[0]).tril(-1).transpose(0, 1))


def test_min_p() -> None:
    logits = _random(3, 3000, dtype=torch.float32)
    expected = logits.masked_fill(logits < logits.amax(1, True) + torch.tensor(0.1).log(), -torch.inf)
    _function("vllm.v1.worker.gpu.sample.min_p.apply_min_p")(logits, _all(3), torch.full([3], 0.1, device="cuda"))
    _close(logits, expected, 0)


def test_count_of_nans() -> None:
    logits = _random(3, 9000, dtype=torch.float32).log()
    _close(_function("vllm.v1.worker.gpu.metrics.logits.get_num_nans")(logits), logits.isnan().sum(1), 0)


def test_greedy_choice() -> None:
    logits = _random(3, 40000, dtype=torch.float32)
    _close(_function("vllm.v1.worker.gpu.sample.greedy_argmax.greedy_argmax")(logits), logits.argmax(1), 0)


def test_scaled_product() -> None:
    a, b = ((_random(*shape) * 9).to(torch.int8) for shape in ((33, 256), (256, 96)))
    scales = (_random(33, 1).float() / 99, _random(96, 1).float())
    multiply = _function("vllm.model_executor.layers.quantization.compressed_tensors.triton_scaled_mm.triton_scaled_mm")
    _close(multiply(a, b, *scales, torch.bfloat16), (a.float() @ b.float()) * scales[0] * scales[1].T)


def test_rotary_embedding() -> None:
    x, angles = _random(1, 20, HEADS, WIDTH), _random(20, WIDTH // 2)
    out = _function("vllm.vllm_flash_attn.ops.triton.rotary.apply_rotary")(x, angles.cos(), angles.sin())
    (first, second), cos, sin = x.float().chunk(2, -1), angles.cos()[:, None], angles.sin()[:, None]
    _close(out, torch.cat([first * cos - second * sin, first * sin + second * cos], -1))


def test_gated_gelu() -> None:
    gate, up = (x := _random(6, 1024)).float().chunk(2, -1)
    _close(_function(f"{_SGLANG}.activation.gelu_and_mul_triton.gelu_and_mul_triton")(x), functional.gelu(gate) * up)


def test_soft_cap() -> None:
    expected = ((logits := _random(3, 3000, dtype=torch.float32) * 20) / 30).tanh() * 30
    _function(f"{_SGLANG}.activation.softcap.softcap_inplace_logits")(logits, 30.0)
    _close(logits, expected)


def test_delta_gates() -> None:
    (rates, bias), (a, b) = _random(2, 16, dtype=torch.float32), _random(2, 5, 16)
    gate, beta = _function(f"{_SGLANG}.attention.linear.fused_gdn_gating.fused_gdn_gating")(rates, a, b, bias)
    _close(torch.stack([gate[0], beta[0]]), torch.stack([-rates.exp() * functional.softplus(a + bias), b.sigmoid()]))


def test_positions() -> None:
    positions, _ = _function(f"{_SGLANG}.attention.position.compute_position_triton")(
        _integers(3, 0), _integers(2, 600), 602
    )
    _close(positions, torch.cat([_all(5)[3:], _all(600)]), 0)


def test_top_k() -> None:
    x = _random(20, 64, dtype=torch.float32)
    _close(_function(f"{_SGLANG}.moe.gate_topk.gate_topk")(x, 4)[0], x.topk(4).values, 0)


def test_softmax() -> None:
    logits, temperatures = _random(2, 40000, dtype=torch.float32), torch.full([2, 1], 0.7, device="cuda")
    expected = (logits / temperatures).softmax(-1)
    _close(
        _function(f"{_SGLANG}.sampling.softmax_triton.temperature_softmax")(logits, temperatures) / expected,
        expected**0,
    )


def test_three_way_split() -> None:
    x = _random(16, 256, dtype=torch.float32)
    parts = _function(f"{_SGLANG}.quantization.bf16x3_split.split_fp32_to_bf16x3")(x)
    _close(parts.double().view(3, 16, 256).sum(0), x, 0)
