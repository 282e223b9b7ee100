import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "x_1": "*u32", "n0_2": "i32", "x_2": "*u32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False}


@gluon.jit(noinline=True)
def function6(stop_0, x_1, n0_2, x_2):
    shared0: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [1, 0])
    layout2: gl.constexpr = gl.BlockedLayout([1, 8], [4, 8], [2, 2], [1, 0])
    layout3: gl.constexpr = gl.BlockedLayout([1, 1], [8, 4], [4, 1], [1, 0])
    for i0 in range(0, stop_0, 1):
        buffer1 = gl.allocate_shared_memory(gl.uint32, [1, 4], shared0)
        gfx1250.tdm.async_load(gfx1250.tdm.make_tensor_descriptor(x_1 + 16 + gl.program_id(1) * 4 + i0 * 12, [1, 4], [4, 1], [1, 4], shared0), [0, 0], buffer1)
        gfx1250.tdm.async_wait(0)
        v1 = buffer1.load(layout2)
        moved4 = gl.convert_layout(v1, layout3)
        offsets5 = i0 + gl.arange(0, 1, gl.SliceLayout(1, layout3))
        gl.atomic_or(x_2 + gl.program_id(1) * 32 + offsets5[:, None] * 4 + gl.arange(0, 4, gl.SliceLayout(0, layout3))[None, :], moved4, offsets5[:, None] < n0_2, sem="relaxed")
    return


@gluon.jit
def kernel(stop_0, x_1, n0_2, x_2):
    function6(stop_0, x_1, n0_2, x_2)


SPEC = "2508efda:eJyVlL9vGzcUx3moBqPo0K2rhzZwAaOQ5BQIMnbI1C3pksBgqbt3d4TvyAMfz3I81R0CJEskOXCRrNLp7NiO2qJA18PdnD8gS_6V5FGSJQdJi5aSwMdH4v348iM-vnfvzk_373_usT0wChLGvnn6wp6cxzK7HYUHne737SdnKk95X5gMW7-DEr0EeJjxMEepVf0HCiWtPASu98GEie5XRQC9PKou-mIfkGdgOOTVnyKhPR4mOcY8AKVNWl2iH0OQU7xYKlud96OM-zlPdQDVX1KhNXkKygpLiRbev8OM8vFYp_QxWSx97gu0WB17n3mvt347HgxPJj6lGgyOTpWWKpEKml-Gzj8OtRkMHhVGqAiO2Yb3kkpDiZZS1JcmV1amwNEKY-uL9RKy6yudNae5cuVCUB9NnYO3n02Rcgqz0YzlTnd4PByxkbMGo5NZAOgbmVlteKJFMBx5o3G-0x15rcFb9vVUIrdB2pTaNYW2LvtGWqqoLoxOoDPpCYS5ubMwU1IZnzEaE3FA1jsaZ075mLpqVyuzU5WYCV-qyCszEQRksAJjGdrWFEEhdLzF3PaKectflnDglECqrCTlJRU-arlNyChhi30xu1JhebCZrWWZH68v-jRxHYYIFuupH2vpQz0JhBUFpnQrBYkUQe26dd3UpS-MkaTkRQLC1chdU2xMFU8OwehZLJBjrI3lSqSAzSuMhYGA7wsjhbJb58u1pZrebEXJd3f78vAwgeDu3P-jeKhzu9XZ3lx8H9CvvfvtNJn7y16i_T0IXi2WV0Ffe1-dLz3zsG0K-8Pi5DKeC3Nrl8LdXM7d7c3u7ip8SX2j4-Nl7yH16To09dH4gHeeT3t5GIJxBGT1QpOmqarByZmwOiWaCdGh95bduOKg-YgDtmbAWzHA1gywawwU2gRgRsz7JxjYp2FgKxg2PgXDJmP_F4b1n-YDLE4zjfR67MOCjOYsVyKRkaJzH0NSCkR6ELCe2djoPIq5ixiRuNNl7FOMSV-6_rqAIIL2JBW4d-nrNMtpm7tVPUZISwMJSRcU6OsMqn_ngf0HGjru9m9tb95cUtFZ0_DrRLV598MngljoXmfh52YlRFMTDjSKKMm1eg9_dGUx"
