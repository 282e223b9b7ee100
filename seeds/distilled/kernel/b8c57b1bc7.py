import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import ampere

TARGET = "cuda:80"
SIGNATURE = {"n0_0": "i32", "x_0": "*i16", "n0_1": "i32", "x_1": "*i16", "x_2": "*i64", "x_3": "*i64", "x_4": "*i16", "x_5": "*i16"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def combine_max_and(a, a2, b, b2):
    return gl.maximum(a, b).to(a.dtype), a2 & b2


@gluon.jit
def kernel(n0_0, x_0, n0_1, x_1, x_2, x_3, x_4, x_5):
    layout0: gl.constexpr = gl.BlockedLayout([1, 1, 1], [2, 8, 2], [4, 2, 1], [1, 2, 0])
    layout2: gl.constexpr = gl.BlockedLayout([1, 1, 2], [2, 16, 1], [8, 1, 1], [2, 0, 1])
    layout4: gl.constexpr = gl.BlockedLayout([1, 4], [8, 4], [2, 4], [1, 0])
    shared5: gl.constexpr = gl.SwizzledSharedLayout(8, 4, 2, [1, 0])
    layout8: gl.constexpr = gl.NVMMADistributedLayout([2, 0], [4, 2], [16, 8])
    shared10: gl.constexpr = gl.PaddedSharedLayout.with_identity_for([[16, 8]], [16], [0])
    layout12: gl.constexpr = gl.SliceLayout(1, gl.DistributedLinearLayout([], [[4, 0], [2, 0], [0, 1], [8, 0], [1, 0]], [[0, 0], [0, 0], [0, 0]], [], [16, 2]))
    shared13: gl.constexpr = gl.SharedLinearLayout([[1], [2], [4], [8]])
    layout15: gl.constexpr = gl.DistributedLinearLayout([], [[4], [1], [8], [2], [0]], [[0], [0], [0]], [], [16])
    layout16: gl.constexpr = gl.BlockedLayout([4], [32], [8], [0])
    layout17: gl.constexpr = gl.BlockedLayout([16], [32], [8], [0])
    layout20: gl.constexpr = gl.BlockedLayout([1, 8], [8, 4], [2, 4], [1, 0])
    shared21: gl.constexpr = gl.SwizzledSharedLayout(8, 1, 2, [1, 0])
    layout25: gl.constexpr = gl.BlockedLayout([1, 1], [2, 16], [8, 1], [1, 0])
    index1 = (gl.program_id(0) * 2 + gl.arange(0, 2, gl.SliceLayout(0, gl.SliceLayout(1, layout0)))) // 2 + -1
    v0 = gl.broadcast(index1[None, None, :].to(gl.uint16), gl.full([16, 16, 2], 0, gl.int1, layout0))[0]
    v1 = v0 * 32
    moved3 = gl.convert_layout(v1, layout2)
    v3, v2 = gl.split(moved3)
    buffer6 = gl.allocate_shared_memory(gl.int16, [16, 16], shared5)
    offsets7 = gl.minimum(gl.arange(0, 16, gl.SliceLayout(1, layout4)), n0_0 - 1)
    ampere.async_copy.async_load(buffer6, x_0 + offsets7[:, None] * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout4))[None, :])
    ampere.async_copy.commit_group()
    ampere.async_copy.wait_group(0)
    v4 = buffer6.load(layout8)
    moved9 = gl.convert_layout(v4, v2.type.layout)
    v5, v6 = gl.reduce((v2, moved9), 0, combine_max_and)
    buffer11 = gl.allocate_shared_memory(gl.uint16, [16], shared10)
    buffer11.store(v5)
    v7 = buffer11.load(layout12)
    buffer14 = gl.allocate_shared_memory(gl.uint16, [16], shared13)
    buffer14.store(v7)
    v8 = buffer14.reinterpret(gl.int16, [16], shared13).load(layout15)
    v9 = gl.full([16], 1, gl.int1, layout16)
    moved18 = gl.convert_layout(v8, layout17)
    moved19 = gl.convert_layout(v9, layout17)
    gl.store(x_1 + gl.arange(0, 16, layout17), moved18, (gl.arange(0, 16, layout17) < n0_1) & moved19)
    v10 = gl.load(x_2, cache_modifier=".cg")
    gl.atomic_max(x_3, v10, sem="acquire", scope="gpu")
    buffer22 = gl.allocate_shared_memory(gl.int16, [16, 16], shared21)
    mask23 = gl.arange(0, 16, gl.SliceLayout(1, layout20))[:, None] < 31
    barrier24 = gl.allocate_shared_memory(gl.int64, [1], ampere.mbarrier.MBarrierLayout())
    ampere.mbarrier.init(barrier24, gl.num_warps() * 32)
    ampere.async_copy.async_load(buffer22, x_4 + gl.arange(0, 16, gl.SliceLayout(1, layout20))[:, None] * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout20))[None, :], mask23)
    ampere.async_copy.mbarrier_arrive(barrier24, increment_count=False)
    ampere.mbarrier.wait(barrier24, 0)
    ampere.mbarrier.invalidate(barrier24)
    v11 = gl.where(mask23, buffer22.load(layout20), gl.full([], 0, gl.float32).to(buffer22.dtype))
    moved26 = gl.convert_layout(v11, layout25)
    gl.store(x_5 + gl.arange(0, 16, gl.SliceLayout(1, layout25))[:, None] * 16 + gl.arange(0, 16, gl.SliceLayout(0, layout25))[None, :], moved26)


SPEC = "bc17601e:eJzNV01v3EQYtkNK0w-JSEhwbIQEJCKqdrdLFCE4FCFOFCG1INEosmbt8e4o_mJmnK8LUIqgF1g7qBIHhGDj3Xy0aUFIXBf72vwAhJTfAFcu4R17vLvepElKi4Syisfjmdczz_PM876-de3a2-9fv35WVRYwdbClKN2dr3-73dF9A702W7q16fi2toSox8Y6Nlp2KK5372MH1SysmZ5m-oy4TvITQw7hZBVr7iKmpuUuxZGBa369u8n0BjaqYtrPchrFpoV1rpl8tfsLcRinvo0djjhE0mzXwN1fTQ8Cag3Xhj_qNYiu6Yhx1l1TVXX36t9rze9uR8Qx8HIQKmHLL8-sjY-PNG-to2XCRtquaTLM97dqK5pH3TpFdtKh2MOIw8MGcTg24raFVlyfd2qWqy9gYye71RYRJcjhD_7Ylh0cL_PfX69bF9_MBr6Tdk_OlacnxG9-emKuMj0xOz1REc0qXGVvOW2W5qfaxDExZfEnzdvbtm9x4lkrWm0lCNXeygPls45FOKbImthwTY0ip46TgYkR8-B5GI6kU8Lx8fCpvBWoN-8wrLuOoZmEMp7c9RBc853sqmNbWUe6kzcetpOK3El5Rq5_trDBkmgObmULsRVH1ywXGUE4GrZIupjmnjLZBgp9C7eR7WGKN0zf0QWzAxPai0C_S0c7S5Rwjp04skE2bE1RFGAQGvv7-5tCSA3AoaT0muVu5FID01BRO8xDOnHqasdDhgENJWINYnKlzbDDcFnNriU1YhxRrnRg86AxBmvsgOCIgaEpHmIvfe896juc2FiT45Jehxwd31mCi5ZJi8UbvpMLSW-4RMfxuoE4gmVhnSArshCt43jTd5BF6g4M6yDGQOYsvscb1PXrDU1Mr2Ma54pcp-4SiyNs1HEp0i2A767u2p4PzzQbsYV4SKO76kJBpKVDqa1KLquSyKrUJghzhzUQheC9eFe2ZU8abxLiXV0iq6sWNq6m_TKsiJaKW8ZpU8xA120bAVTLO9ldP2pzW_akUSsQ9d0Prly5_BYRyNbE9vLlpudFnqJ0maDF2fkpcY5riFICYN1Yd0pa6Zs20xFAPJ60yKVKa1krfduu-SZoU-hwV1XinIgk6Xbh3MHifR1r4iCE4an06ATj4dOpbKExMnpzcwFjTzOIzeLURZQoPU0t8Lx2drxayDHEGZYY6a4HZ_i0jBWc-mKbCAsEvplQRTaqLdQJ7jKM9DMFpMWhfC8dOIjzxSXCQSUGyJHwFc106eSchCQDR_wX8GciaDMLZDhsZLvqVwWR3BCkioESc2AQega5IA5GNGdEvELQUcptIH1n3yFKPTWlI0v9Ef2raORsVuanpgDDHI8a4cLXg3BMMhGc_vJQGK10VQdgfKEA4ytibxmAhU3MZSaWKitd93wfNBl4yP2_L2B27XiE0v1lsfNX5ZBk7V6HpG5qizBITmQRcSzsdAMUBk7lABZnwh9JORhvfh4tIsvHP5SPTlXPFtb64kETSBd3qdJbXTElgQW6FDfDsTN7ykRuyMmRhjyauXCgHGPCB8w3OJ97b_AkrDcpWC_UG_DOf2O8G6wB3gEuJ813Xbht0XuT-4VbDXF1XczuHs3NWIGblw4x6JmD5KQWV84t7nwsLa48aHHnk2y7mb2tZ1n4LByimWoTcvBzR2XWjL3mQ8kbIq2Zc9Z8BMqSAmXJY-fIoUyYYt-6qNc_BWAqfWBmquqQ828h7tpQPoKNN4Oze8rzR0n8P0AmPlrMRWQ2PJeB9y0-koqHoGkxbHeQ_pFPKI4YJCncqnu-wOlSAaek97IcqIF67txAPffyieu5sZPVc3890XruwsnquWN4KFZxEbOR9dg13CE2crCEu3yCEm72EUo488QlXPmwEk6mw-ES7uNCCbd4VD7MqoQ09ZUPVgMVeZ2VZZ4cOTtUWZTEJgfrhjRj9svAROi5Wqz5_owz2jI5y7QWnNtTLpwsq3X_j58ZTzzDHWakxySxXfXDgkjLh39C9r4f84_HvkoFW68OVeiDCawZ1S3fdf4B1XHIWw=="
