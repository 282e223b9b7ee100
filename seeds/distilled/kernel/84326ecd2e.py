import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "maxnreg": 96, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(x_0):
    layout0: gl.constexpr = gl.BlockedLayout([16], [32], [4], [0])
    shared2: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[256, 2], [1024, 16]], [64], [0])
    layout4: gl.constexpr = gl.SliceLayout(0, gl.NVMMADistributedLayout([3, 0], [4, 1], [16, 8, 16]))
    layout5: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 4], [8, 4], [1, 4], [1, 0]))
    index1 = gl.max_contiguous(gl.multiple_of(gl.program_id(0) * 64 + gl.arange(0, 64, layout0), 64), 64)
    v0 = index1.to(gl.int64)
    v1 = v0 * 8
    buffer3 = gl.allocate_shared_memory(gl.int64, [64], shared2, v1)
    v2 = buffer3.slice(16, 16, 0).load(layout4)
    moved6 = gl.convert_layout(v2, layout5)
    offsets7 = gl.program_id(0) * 16 + gl.arange(0, 16, layout5)
    gl.store(x_0 + 16 + gl.program_id(2) * 32 + offsets7, moved6, cache_modifier=".cg")


SPEC = "c30d8635:eJyFU8tu1EgULQcWaFb5A3qFiNSKnBAiYDUwo5FmBAiJh4AI1VTb13Yp5Sqrqkx3swKxyq7dQZFYp20nhMeAkNi27DUfMJtZ8CPMtdsKMCCNLNXj-r7Ouad2bt367fb9-z85ZBu0BEEI2T_xaa_0Up9duujuHMo0pkOmE3OyjNlIagj__AskGwigQUKD1HAl67eGSW75I6DqIehAqGGV-zBIw_mh8SLwNzBs_q4L0xAI8CwN7KP5ey6N1WkM0jKLmWisfMiDBPN9aFcaqRg_nUTcox4z1sx3l5ylj88_7U6e7eVc-jDKpmS6zzc3sp8nOzM24oYUKggMWPJiMKaJVqFmcV1qSIBZ4xQRlxb8uhBsrFJbDoTytsF_vbjSh0xzJu1HRxx1Fgsj-_eZUKxeWXhebc1nt9Y2H_R7W-fWm3WjWdwHKwWXAWhTPZ7sHcWpsDwRYzoYZ1OnazEjT0vBLWgmTh2ogGomQ6i_CntpIqbBp0ZwD7Lp0iJuOXN2DobcB8llOCUnZwnT1jniDe1McNPgWQQWCfN9hNOlOYZz76iztHD-QDg3WsebrXWBaXXIbUSbKpbbMQ2UPru1tX5-s99rQa656xv9HsJuLpvHkBc0FW3D39N49xsaf8e6NxvHjkS330PL9TvXrl3-laMU-CC1Xxg-1--5LbtYtW0AO7nQdrCyglTlxioNk2zpH3K6HGpuLcg610qAS9ptfTZgBvIYVWl2lwlBdeCBfP582Og0Qurdea60DzojpUmYh-Q6ZUMgHkhuIh7Y5cKANOA6WA05Xy4RBvJjsl7Z9OuDyZpfkGBi0nujU-QuBtp5VceGzrl-2UyRLgRqqsKLFLJRzXxmGb4ZrJQLpkOoDlOJgw0l-FXJjME3gslspFUa4ohQwSHoqtNydWCiNMBn5VevPBUnDYc0Zma7mjUO-6te-D9Tmn8zpV9-OKX_yr_fayVwodvXvuyoipUn-yPqPi8G2BfoRsM36gW-up7PJ5M8FKmS_wL13dfQ"
