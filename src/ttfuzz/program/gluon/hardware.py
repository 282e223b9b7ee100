"""Which GPUs have which units. Gluon's front end does not ask, and the lowering of a missing one just crashes."""

_MFMA_VERSIONS = {"hip:gfx90a": 2, "hip:gfx942": 3, "hip:gfx950": 4}


def compute_capability(target: str) -> int:
    """Gives 0 for AMD."""
    return int(target[5:]) if target.startswith("cuda:") else 0


def is_ampere_or_later(target: str) -> bool:
    return compute_capability(target) >= 80


def has_tma(target: str) -> bool:
    return compute_capability(target) >= 90


def has_wgmma(target: str) -> bool:
    return compute_capability(target) == 90


def has_tensor_memory(target: str) -> bool:
    return 100 <= compute_capability(target) < 120


def has_tdm(target: str) -> bool:
    return target == "hip:gfx1250"


def mfma_version(target: str) -> int:
    return _MFMA_VERSIONS.get(target, 0)


def wmma_version(target: str) -> int:
    return 3 if has_tdm(target) else {"hip:gfx11": 1, "hip:gfx12": 2}.get(target[:-2], 0)


def amd_module(target: str) -> str | None:
    """Names the module with this target's ops."""
    cdna = {3: "cdna3", 4: "cdna4"}.get(mfma_version(target))
    return cdna or {1: "rdna3", 2: "rdna4", 3: "gfx1250"}.get(wmma_version(target))
