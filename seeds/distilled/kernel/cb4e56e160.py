import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp32"}
ATTRS = {"n0_1": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 1, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, n0_1, n1_1, x_1, x_2, x_3):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True):
        v1 = tl.full([128, 128], 0.0, tl.float32)
        v7 = v1
        address1 = x_2 + tl.program_id(0) * 163840
        for i2 in tl.range(0, 5, 2, num_stages=4, flatten=True):
            offsets0 = i2 * 64 + tl.arange(0, 64)
            v4 = tl.load(x_1 + i0 * 38912 + tl.arange(0, 128)[:, None] * 304 + offsets0[None, :], (tl.arange(0, 128)[:, None] < n0_1) & (offsets0[None, :] < n1_1), 1.0)
            offsets2 = i0 * 64 + i2 * 256 + tl.arange(0, 64)
            v5 = tl.load(address1 + offsets2[:, None] * 128 + tl.arange(0, 128)[None, :], offsets2[:, None] < 1280, 0.0)
            v6 = tl.dot(v4, v5, v7)
            v7 = v6
        tl.assume(tl.program_id(0) >= 0)
        offsets3 = (tl.program_id(0) * 128 + tl.arange(0, 128)).to(tl.int64)
        offsets4 = (tl.arange(0, 128)).to(tl.int64)
        tl.store(x_3 + i0 * 36880 + offsets3[:, None] * 144 + offsets4[None, :], v7)


SPEC = "fa81f00b:eJy1lE1v40QYx8fdZFfi1G_ACiGOyElWSHDKiU-wXHoZpvbYHsWesWbspuKUihMrDo6TreCIYidtaVVYceFmja8JBz5Avwo84zRNui_aAsKXeTyal-f__z3PfPf8-ZdfHRx8YKEBlZyGCH10cDV9eRGw-AvfO_78WffFOU8jPCQyVq0LE6qE-FRVv1BODkOKvRh7qWKC178qwlnCvqFYHFHphWKoS5cepn51OSRHVOGYSkxT67eIJJIdY8ZVIjEXfOCy6Gk5iIkzqF6REDZiL0xVgF3KhYyqK-UE1E3hsoDxpJrsWdbqzw8n2fh05gmZZS9KSbhPJ6hlXcAdiqmE8qS-lClPWEQhYxHXZyk3u6mrd1W8CoWIccqlCEPsEScRsvrdZWqdBXEcHKVhwvBh6nlU6oUXkgQOr6-NIVjF1GEkBMn60mwyfoTMifTJ3NyJ7elcOSQkslXPWK87noxzlJsom5yeOQL0E56McysvvLjXzZej5Sg7KY9ImNKZ_ak9yhqB4_zJzoKx9f1GbnvvAoyEOIUr9NVWLpGJ3lFPY33Pi10HWv-TAwuHSMmoi0bjSZ7vrVXnj3aETE6LUBB3nLfMZOczmOxnN-iTxVAyc4MuISVqV83QKw6Jok34zCojKDD1EsHXL8gxhH_BZ52bsgvADhvdhZ39UkiXyhxZCwUFxrhvLWLiuhCgUgXMS9BcUa5ox1qPtlU2BqIFPTZlpCCvlWUvoFaZS1UOsVlB4yaB1Q8IXW-8vd1QX2_NbvboyyEMWHieoonS20qcO4FgDtWFSxJyFgsF7XNES6DpU32ecjDW57BuITg2-uuNq3pBlEojOPo6CaRI_QCbE30ANL89u5BiqHRJXZ_aRUTUoAk7TXjliChOYRU2f7po2qrwWBjqUiQBlT91vi24jTub-l2OmgIueGc7B0Y0k7Nj3Plxvi6PBuQfaO9rpO_k1HVVZRvW7VvWfaj0G_Txa6y3kHtozRptWfdXFrqjjdBbaVf_nfaqjZajO9rL0QY2qBqZinsDt34P7nuQSxVBYz2AcP0vCL8fq30CtLqv0WojpNd5rVHNXAGP0uPdVm21H538DG9BCm8BSaiqR9n48Sk4IyTNxk9u0NMNyXpNEu12bYNwujT2NQCnCAhu-VUP4rf_UH7WPX7ZLb-padZs_x_2an0fnmuufDc8_UZ71u-Ed6YCYBBC9FZqhlNvh1OvC_XX79frFBpOWfY3gaFr3g=="
