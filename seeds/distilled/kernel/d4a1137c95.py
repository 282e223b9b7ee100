import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i8", "x_2": "tensordesc<fp32[32, 8],NVMMASharedLayout(32, 32, 2)>"}
ATTRS = {"x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def combine_sum_min(a, a2, b, b2):
    return a + b, gl.minimum(a2, b2).to(a2.dtype)


@gluon.jit
def kernel(stop_0, x_1, x_2):
    layout0: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [4, 2], [16, 8])
    layout1: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [2, 4], [16, 8])
    shared3: gl.constexpr = gl.NVMMASharedLayout(32, 32, 2)
    v0 = gl.full([32, 8], 0.0, gl.float32, gl.AutoLayout())
    v0 = gl.set_auto_layout(v0, layout0)
    v9 = v0
    for i1 in range(0, stop_0, 1):
        offsets2 = i1 * 32 + gl.arange(0, 32, gl.SliceLayout(1, layout1))
        v3 = gl.load(x_1 + gl.program_id(0) * 4352 + offsets2[:, None] * 8 + gl.arange(0, 8, gl.SliceLayout(0, layout1))[None, :])
        v4 = v3.to(gl.bfloat16)
        v5 = gl.reshape(v4, [32, 8, 1])
        v6, v7 = gl.reduce((v5, v5), 2, combine_sum_min)
        v8 = v6.to(gl.float32)
        v9 = gl.convert_layout(v8, v9.type.layout)
    buffer4 = gl.allocate_shared_memory(gl.float32, [32, 8], shared3, v9)
    hopper.fence_async_shared()
    hopper.tma.async_store(x_2, [0, gl.program_id(0) * 8], buffer4)
    hopper.tma.store_wait(0)


SPEC = "9e2cbd08:eJydlM9r3EYUx0d2nGx68823LjSHGkzYHyaEQg-B0FPTS90UEsIwKz2tBkszYmZkuznFUFpy29W6hl67K61dO3FaCj1WSOf9A3rJv7J9s7_sUii0CDFvNPPevPd9n9Hrvb3Pvnr27AOH7IMSEBKy9_WnT0_P3MRjnzQbjdfnIonoIVOxro0jdiQUdIt3IFgnBOrH1E80l6L6RTPBDX8JVB6A8kN5WGYedJJuca7dALxd6_brwk2BH4JrqG9eFr9xoY1KIhCGGYxEI-lB8bsfY0AayAgfFQfcpS7TRheDdceZuB8NegNMUaIrE6afknTkx-1WWq_1vssOWJjAsHG_kYfsG5mYPGJG8aO38xk9YIqjk7lYzA0cmT9b3fD-F0-fPHn0mGM2vJMY8D6frX_8vLVTb7zYqT_f3am37Nh8sFN_-GI758IHpauz2ajAu8IYjxIjF37br3qnQ1-qfnp3lV2ffJ8pJrowIJvOzzG643FYeflGJcLwCCgWpEx5eT2F-OZMxtVZIgIuML9y7DKlOHjkOLcrtHGSa5eFTG1WQ95u9Qdp6qTW6qVrqxR-OB2Fknn9dD39iT-0ir0n98aHihtMpMyUDKEx6jANM7NNsggbqk8IIfURO0JrOp2Sc9vkAAtpFCuzWWRSeaBS4ox1zFwuus44Zp6HBsl0wH1Dcg1CQ9OZjw0nm5VLxtgCVEGnk7V6bWwb4IFOa3YZYn0y2cTTydVShcXm8upalplDeXmIA5W-rwGXczeQ3IVy5DHDRj4XkKE0XSjPE8FC3hVWQeTN1lotpSzHTGuEEaObQMmkG1CrdRdUmS9UHyl5qMs3roxiSwmNmN4vR3ax-FfgyH8GDsfdfwJXHg-PaPPHvJP4OMUeTtqknNVXVUXROx3Zi9JPb6Wjjt98YKFbP166IpJjBTpgMfTTjfmOQb3m9G_d3HKBMCcu0Jhxlaa3V4HSO9fmxsa35_sAMfV4pEskg-u1zOdKmyHqh_3Fy-kNIy5erTKqXV-D2zeO69dO32H3XMVjI5VlXEGvf_c92cq5psaLZl0KpDbVEtNqjqkzZ3NQI2SG5sCZTq_J_PAGmf8bSGdrhePWAscBsvg3tvA_h74LuC5DYPYAahMiVwHTVAdSGSoYUlW9Re1R3SUTEye_WHyxVPyxhOLL2bcFD23kwL6tbdv51rLzMzG3qvnpVTXAXDFHVLfo9bJumEjxF4uldBY="
