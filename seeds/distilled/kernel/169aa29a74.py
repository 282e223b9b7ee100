import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp64", "x_1": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, x_1):
    layout0: gl.constexpr = gl.BlockedLayout([4], [32], [4], [0])
    layout2: gl.constexpr = gl.DistributedLinearLayout([], [[32], [1], [2], [64], [4]], [[16], [8]], [], [128])
    layout3: gl.constexpr = gl.BlockedLayout([2], [32], [4], [0])
    shared4: gl.constexpr = gl.SwizzledSharedLayout(8, 1, 1, [0])
    layout6: gl.constexpr = gl.DistributedLinearLayout([[64]], [[2], [8], [16], [1], [4]], [[128], [32]], [], [256])
    shared7: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[512, 2]], [256], [0])
    layout9: gl.constexpr = gl.BlockedLayout([1], [32], [4], [0])
    shared10: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [0])
    shared12: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[512, 2], [2048, 16]], [128], [0])
    layout14: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([4, 4], [32, 1], [2, 2], [1, 0]))
    v0 = gl.full([1], -16, gl.int32, layout0)
    index1 = gl.max_constancy((gl.arange(0, 128, layout0)) // 4, 4) + -64
    v1 = index1
    v2 = v0 - v1
    v3 = gl.convert_layout(v2, layout0)
    v4 = gl.full([128], 0, gl.int1, layout2)
    buffer5 = gl.allocate_shared_memory(gl.float64, [256], shared4)
    ampere.async_copy.async_load(buffer5, x_0 + gl.arange(0, 256, layout3))
    ampere.async_copy.commit_group()
    ampere.async_copy.wait_group(0)
    v5 = buffer5.load(layout6)
    buffer8 = gl.allocate_shared_memory(gl.float64, [256], shared7)
    buffer8.store(v5)
    v6 = buffer8.reinterpret(gl.uint64, [256], shared7).load(layout9)
    buffer11 = gl.allocate_shared_memory(gl.uint64, [256], shared10, v6)
    v7 = buffer11.slice(128, 128, 0).load(layout9)
    buffer13 = gl.allocate_shared_memory(gl.uint64, [128], shared12)
    buffer13.store(v7)
    v8 = buffer13.reinterpret(gl.int64, [128], shared12).load(layout0)
    moved15 = gl.convert_layout(v3, layout14)
    moved16 = gl.convert_layout(v4, layout14)
    moved17 = gl.convert_layout(v8, layout14)
    gl.atomic_or(x_1 + moved15, moved17, moved16, sem="relaxed")


SPEC = "d454af59:eJytVs9r40YUlrLZH_Q_6KXksqWBNNjerAm9FMrSy-6hkBTKLmEYSyN7iDQjZkZ2klOypdCcaikQ6J7axJadZDfdlkKvRr4m0Gsv_RMKPfScvhnJTpws2R8tNtJo5s28933ve0_aXl7-_MvHj9-zrVUiGPEt64P395Z3-07k4k_KldL2AYsC1MIilNO9AK8xQeqDl4Thmk-QFyIvkpSz4c8SM6roBkG8SYTn81bWdUktqg8OpNMg7oLe9kuxTRDPJ45CntoY_EqZVCIKCFNYwUko4C4Z_OaFcCBq8AB-ImxQBzlYKjnYmbLt07_v7rSfQYgctmKm4sRK9um9Smy3v-k2sR-R_Y_L1dTH6zxSvZrPnVXiHuePqIkFhT2n9tZRMaPImvrjbt2f_yy3fGSmP3qysDI38-ReRV_NsLQym1LmESGzzfZulzKXrMWJnbs-2Wxvd_AalVbKPU8S9fvgsLaOQsHrAgdZT5CQYCWn0wZlirjD66Pb-G-x9WVUUwI7wMzUKLzEsrcumBwDeZAohXJHcXJjZBhPfX19cPPvEJwO6jxd08keLWvKinT9WCo8pj5lBItLDk_-mvC4BB4fUBANrUVA5SOzZeRb-yt8l_XFjKoLeSxmsVzVt0XzYMwqixPkHWK5zhzkc-zGyc2k44XVhfjUttp_Wh-mIM7IJykOQiJI34uYozV7YQuoHSsFi26WNkHjXEz1WoLCFMu6gvukNOgGUCJyx7IsEAwMzs7ODnTRNDCrwyoXLhGx1ZMhdiir270Quy4MrK5sUE9ZqSRMkpLdBTKFsnpACdSO1CH2NCkukbFeJKHx8ZOImKIBQYVdNp4ojLPnLbihXLUyS50Gpw7JOi5WuB9yCVXdJF0fizrJDiKGfVpngK6HpYSqhfNUQ_Co3kBa2HUiskLiWUfwlsxeODwIdZ5QgOVqdim11uu0VLmqpWPZwMDveSX_c1TMjA9ZatGNDZ-4S2a-OGtxbqZs_qZaBJGRPxZc_jQW3O5RMWFO_Oo6wWlxGV1VcllpRVXH8htprrJY4BiprnK_ujKrO0QNC0GBta39NVT6Pq1FHgjRiA4Smo0TMBwOBlC1BdAaVbodxsmtZD_K5Rnf_PaI6hYMCZJafblpqtUDJXyZM2eCs08B4RfG8CJj8y2qIK0uyIaqdeRxAXDvlytzMzkOjaFg89qG8dokl68m-ZBKaJ60iRXRRfm8iFb6oM04uZ3DhmZ1a7uv5cugQBJrqhNCSdgXeRgWPPRlIYlLTFhvpp3yhHb-d7Sbr0jtHWjIOcbbb5XZZxOIHr51ZnViSwu6WKoro_74JrhPfniH98KlNB-blyrEHoXQfkh758b0ne86qzC7x0XXVesh0aSkupVAbg_yO8LKfgEfGc6qRDUeMVdmLwGyRKZDIo8KqYamn0FTJQ7weLWdjV5ARmBXPxaeTmB7oGWiDc_V8Qq0czMFYKDSsFqwC9aAfLbo3x0JH012z8QNceg2UB61AY3VHo6CNi2g3a37EWf_AoBW8ls="
