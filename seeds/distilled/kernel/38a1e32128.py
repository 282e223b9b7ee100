import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*u32", "x_1": "*u32", "n0_2": "i32", "x_2": "*u32", "stop_3": "i32", "x_4": "tensordesc<u32[64, 64]>", "x_5": "*u32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, n0_2, x_2, stop_3, x_4, x_5):
    v0 = tl.load(x_0 + tl.arange(0, 32))
    v1 = v0 & 12
    v2 = tl.expand_dims(v1, 1)
    tl.store(x_1 + 16 + tl.program_id(0) * 32 + tl.arange(0, 32)[:, None] + tl.arange(0, 1)[None, :], v2)
    offsets0 = tl.program_id(0) * 32 + (tl.arange(0, 32) * 7 & 31)
    tl.store(x_2 + offsets0, v1, offsets0 < n0_2, eviction_policy="evict_last")
    index1 = tl.arange(0, 64) + -32
    v3 = tl.broadcast_to(index1[:, None].to(tl.uint32), [64, 64])
    v4 = v3 // 32
    v11 = v4
    for i5 in tl.range(0, stop_3, 1, flatten=True, disallow_acc_multi_buffer=True, disable_licm=True):
        index2 = (tl.arange(0, 64)) // 16 + -1
        v7 = tl.broadcast_to(index2[None, :].to(tl.uint32), [64, 64])
        v8 = v7 + 3
        v9 = v11 % 6
        v10 = tl.minimum(v8, v9)
        x_4.store([0, tl.program_id(0) * 64 + i5 * 128], v10)
        v11 = v8
    offsets3 = (tl.arange(0, 64) * 3 & 63)
    offsets4 = tl.program_id(0) * 64 + tl.arange(0, 64)
    tl.atomic_add(x_5 + offsets3[:, None] + offsets4[None, :] * 64, v11, sem="acq_rel", scope="sys")


SPEC = "d4ca7fa4:eJytlb9v20YUx4_-HaeDtw5FG3Xp7B8t0HYSOmTukC5ZDifyUTqE5LF3pKVksgIURYcCIuUYyNBJomi7Dpx261BUOK420L_A6H-i3ok_JMtx3BSZ-Mh75Dt-vu9976dHjx5-9_jxpoGeAPfAQejLz_5cfZGaoUW-_mr7xxMvdHGbcF_UTnUoAtIEsXqsYzMgYpy6pONxaI5fg0caDmDbx3YoKPPkb4J4NKDPALN94LbD2jKxoBE2x_0lw7j85WG_9_Jo6DBiRTGKB-HeblTrXaGP0janQQCeTDhzYHucuOp90UcIDUlHBZPJ5ER_sUW8plpl3AIeoVT4xKRe00h9YlkqQIloUTtAIwGegG0jUXvnAUqho74diKiWioBTC0Skl8CfVjjnoRdQF3CRJasHRbI8a6sLZrYtQC2PzBajJsihRQKSCJc4TuIQ3gR5EnrEoU0PLJkSIUJXvXsetDgLmy1MvQCawOWopSNLDjlrC_nKZK4fqnvsEvFEDvXiuDvo4O2Xo0Zo28A1pJrM62TZeNw7-pV4FnZoAJw4UWwUGCP0PC0efnDMbMwVKpAHKh06vn7Doq6I4qVpelwzIqOr2FJhqBQFg3HoRUtX6ONSiiyXYtggAt4uRxXuFMrEyLhNmq1cmh3jukRbpURqY6VGsVGKVLspUrYoUvY2kSxdKxcpm4mU3S3SsWgpERwV3SrUzrxQ32Z5LSm1UCVW4wp9soAVFUhrJVI0j_Tvv_53i190_0uP38C30OPHoZcTyG4F-W7dXoHM0iJaT8Bqqv7SON8E9xT2qRlgh4jg-dDbxruHI2ESVfqiKwd0b1eh351Hf9Et2OdDklDPgk4UL-f9Xq_3fpi2Oxrl__jPaeMp9jlrcuLKlIMPJBBGuV09Nsq9lAh0HzeeRvFK-ZlouRqzWjVmmcof2IxH8f0qb-XnZLrWRyvGqQ9cUKHRy1cz8ko4eTa7BX_-jvlZpYKcM-Lx72pfPg491UcOtompemz8h0WF8gfWxsQ0sRs6AcU5miy1HTJtvHPt6Vj4YFKl2zOQZ_ol7d8ONd0sNQnnFCzUHenieK_kvZJp3FE_jldjHfXitfInX1SY1xcwGwXmyZswb81jVm09M7ONCt96hXn5GuaRy6ypIveq1LUqde2a8aUu9agbulG8WebGG_cO1Mpr1fEmp75Ch4sZ3bxCH6bMwy0mgmxhWI3pZc_IZ_awjtDFwXRqD43JxJiN7YOZE941uIsGWA1w_OnlEqosUMXFFB-qKUa3D6PeunbqSkZ55gDRdbHeKNJO9fn8uFx-g6p56U-LTospRuNetHF0SgLmUhOrvfei-1fowQ0kuX_VS_8y7jgSjLutrCSzSKR-cTA7E-rv6eBOi0G4YWbvcipUZra84GADAW5KzO8xBycRJvNhIJ4KLcIX10SooazciNS21fsXU6U5UQ=="
