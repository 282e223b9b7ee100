import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, x_1):
    layout0: gl.constexpr = gl.BlockedLayout([4], [32], [16], [0])
    layout1: gl.constexpr = gl.BlockedLayout([8], [32], [16], [0])
    layout2: gl.constexpr = gl.SliceLayout(1, gl.NVMMADistributedLayout([2, 0], [16, 1], [16, 8]))
    layout5: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([8, 2], [16, 2], [8, 2], [1, 0]))
    layout7: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([2, 4], [32, 1], [8, 2], [1, 0]))
    layout9: gl.constexpr = gl.DistributedLinearLayout([], [[8], [32], [1], [4], [16]], [[2], [0], [0], [0]], [], [64])
    v0 = gl.full([64], -32768, gl.int16, gl.AutoLayout())
    v0 = gl.set_auto_layout(v0, layout0)
    v1 = gl.full([64], 1, gl.int1, layout1)
    v2 = gl.full([64], 8, gl.int16, layout2)
    v3 = v2 // 48
    v4 = gl.full([], -3, gl.int16)
    v5 = v4 + 3
    moved3 = gl.convert_layout(v3, v1.type.layout)
    v6 = gl.where(v1, moved3, v5)
    moved4 = gl.convert_layout(v6, v0.type.layout)
    v7 = v0 - moved4
    v8 = v0 % gl.where((v7 == 0) | (v7 == -1), 64, v7)
    moved6 = gl.convert_layout(v8, layout5)
    gl.store(x_0 + moved6, (moved6 & 127).to(gl.float32))
    v9 = -64 - v0
    v10 = gl.convert_layout(v9, layout7)
    index8 = (gl.program_id(0) * 64 + gl.arange(0, 64, layout0)) // 4 + -1
    v11 = index8
    v12 = v11 > 8
    moved10 = gl.convert_layout(v10, layout9)
    moved11 = gl.convert_layout(v12, layout9)
    gl.store(x_1 + moved10, (moved10 & 127).to(gl.float16), moved11)


SPEC = "4dd67414:eJylVEtvE0kQtpMAIYC0P8GnFZYM8tiRN9rDClaIEyAhHgeiqNUz02O3MtM96u5JHC674SXlAPJMJCROCBI_wjMgpL16PYe9bFZc-Qv8Cah5OXaUbEDImp5xd1XXV199VWvXr1-8cevWTD63SAQjdi73jzg1_bhneCb-VauU17aY56BlLFz5U9fBTSZIvb9NGNZtgiwXWZ6knIXvJGZU0dsE8SUiLJsvD9om0b16f0saDWLORm7vUzdBLJsYClnqdv8DZVIJzyFMYQU3IYebpP-X5cKFqMEd-Am3QQ1kYKlkf31iIr_z-fF66ylA5OCKmfKDXLBBtZp_rvWgvYRtj3TOVCu_1OY6Nl7hnurqNjcWifkm-YuWsKDgtpP__DLdUaSpPv1ct8_-nlheirdPz88ulArz1Uq0arVoLS8UO5RZRMiwF78FMd-C33lP8dSp-GdrFFo-eE41QHY_QfZM-39Q_24fhmnuYEyD8dATGStZ7IyQjrSpsQ8f_43Fvgixr0WGaWStVICdKzcvXz5_gULNqO6pXViVUqGcYCoVtOxjbqE4iu0l6IILky4hfcUPJlN4_sTdrk0VEdgu97iFBGZ1Mtg_panYp9VaTTJ6fqYaXYtNE6U3-MGRxMSfupPdOrl7K1i3lxtEED84moZfz08eWR2NJj1dCWxAtGOpSZA7OmqxARL1g-nh4bE7vQieiSg7N2L2mjKTNImJpOKCtPzph21Trbhk03KrlY6DJRR18Bqaw1iUSOceM-VgG1KR4IAFdAcVUg02TawwtBKTpG1jATlseQzbtM7A-5B6juv7wr713KuuUqGSVS_-GG5E9S0W2zG23KaEVs93Y9SAY3WjicpPOrpnQfJxfvkwwRyG_T5QkXGKLMEdPzielT43LP3H_r61fwO1h4GiUJKJH8xkrsfvHpL9xvdnDyJOWz4V8Z7sI_nEVfWDE4CjWoHmWtvETSpzHW5ZkqgvL_QV5ApeF9gJu4K4BCs51WlQpnbrdUDvX_2BcRRx9crgjosFQctUNfzgZDJ5_BP3eoLY8XB99ltG9_SQ7fBgyQYzJx8NNavVUs2GW8kbYZU_TL7hN8nXpoxgsYeNs2NszAMbo1Mn9sh4iagYm4vRMpvSFB9WErZ2l2iNntrswpimd_74e0zV2oiqtRqcjuq61a7bHmdfATLeAYQ="
