import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "step_1": "i32", "x_2": "*fp64", "x_3": "*fp64", "x_4": "*fp64"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(start_0, stop_0, step_1, x_2, x_3, x_4):
    layout1: gl.constexpr = gl.BlockedLayout([1], [32], [4], [0])
    layout2: gl.constexpr = gl.BlockedLayout([4], [32], [4], [0])
    shared5: gl.constexpr = gl.SwizzledSharedLayout(1, 1, 1, [0])
    layout8: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 1], [4, 8], [4, 1], [1, 0]))
    shared9: gl.constexpr = gl.SwizzledSharedLayout(2, 1, 1, [0])
    layout11: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 1], [16, 2], [4, 1], [1, 0]))
    layout13: gl.constexpr = gl.SliceLayout(2, gl.BlockedLayout([1, 2, 1], [2, 1, 16], [2, 2, 1], [2, 1, 0]))
    for i0 in range(start_0, stop_0, 1):
        buffer6 = gl.allocate_shared_memory(gl.float64, [16], shared5)
        for i1 in range(1, 7, step_1):
            index0 = gl.arange(0, 2, gl.AutoLayout())
            v2 = index0.to(gl.int8)
            v2 = gl.set_auto_layout(v2, layout1)
            v3 = v2.to(gl.int32)
            moved3 = gl.convert_layout(v3, layout2)
            gl.assume(gl.program_id(0) >= 0)
            offsets4 = i0 * 2 + (moved3 & 1)
            v4 = gfx1250.buffer_load(x_2, offsets4, cache=".cg")
            half7 = buffer6.slice(8, 8)
            gfx1250.async_copy.global_to_shared(half7, x_3 + i0 * 8 + gl.arange(0, 8, layout1))
            gfx1250.async_copy.commit_group()
            gfx1250.async_copy.wait_group(0)
            v5 = half7.load(layout8)
            buffer10 = gl.allocate_shared_memory(gl.float64, [8], shared9, v5)
            v6 = buffer10.slice(4, 2, 0).load(layout11)
            moved12 = gl.convert_layout(v6, v4.type.layout)
            v7 = gl.join(v4, moved12)
            moved14 = gl.convert_layout(v7, layout13)
            offsets15 = gl.program_id(1) * 2 + gl.arange(0, 2, gl.SliceLayout(0, layout13))
            gfx1250.buffer_store(moved14, x_4, 16 + i0 * 13 + i1 * 65 + gl.arange(0, 2, gl.SliceLayout(1, layout13))[:, None] + offsets15[None, :] * 2, gl.arange(0, 2, gl.SliceLayout(1, layout13))[:, None] < 1)


SPEC = "c0f4ebfc:eJytVc9v2zYUppwfDQIM6J-QwzY0QFDYThYUu3UdhgHbYUC7S4uAoyVK4iKLAknFaU7NDgOak6VsGXZtbDm_0w0DdtnBkM45D7vkn9gfkD1KctzEbroWtQ2RfKTee3zf9z0_f_Toi28fP5410CoVPvUQ-o5O_rVz6LLgU8der9U_qW7t-2ETt4gI5ORL6pOGR7EdYDuUjPvpb5L4TLENivkaFbbHW2nXoo3Q6R-1yBqVOKAC07D_O_FgD9teKF1sUZ-LZv9Ymi61QvDnMl_1D1tOgM0QN7lF-38wXyoRNqmviIJAhfVPO4B42OVN-IrAZSY2iVSyv21MGGf_frXdjnZ2bS7a7R-7gvgO3UZTxgGkIJlU4Co9FqGvWJNiqYhQ2V7o69DUSo-GGzR4dcWD7IdefhpXf0qkSTwiULbLFuuJ3hwap3JjtB3FKNazkVSMWxMHSjCYh3D8WipXExifGA_SzURv49og6MRlUKMI-stOl_kWXY_iSvyC3Ysq7a0OWWcSJdy2JVXooPEUB4I7gjTTnqABJUoaSRks8chTHqpew-PmKrVOiiVeIzptdWa8OCwtiq6rfz5yvLufFSe_zs13ntRWFuaeLNb1c0k_qivzCfNtACDby0dBrVN47X6oePnO_LP2TkejGMUT-R2iSlTZLN9KYfOwEdowxx4nVhRPxh07WF6CQxPn6MMEaAEE6pVc7bUEUwB02hXco7V-PiyifFjqd5vAUfkzQqiCoCgwvbi4QBf7mrkuwFLtd7mwqIhQTwbEZL5j9AJiWTBBXekyW6FEUl_SqtHNQUM9KAPQSkazQBHBLCojvUWDPApCpwPwynPZ6RDN_Hh61IIBF9jINDFdzkyadiyiCOgIYnUBZYem-6FPPOb4AFIP1NAgkmY9kwjBtIVICVIB98oVPHRcrOF0qEgHwHYEb8msp5-YKHRs8mYQwgZuErmadk0CSty9azpvIsD0mwiwNEqAzd11XP81KVDMwZtNi7tlWb_f3jkg8qlvlvBOlfDOtM_RwjV09-zQN3UzeOl4vEE8rDiWLgFK7YMaAHehKbxGTcWFMZ4KHV24ETqgIR0u3gsdZsbRYWaEDum70iEbQ4d0hA7pzXRIr7HgGtjoHbR-UsAxcPHlYbm-dPGwxTY2PGo9zO2lp9rCXPHTLo4gQ44Jlh7cPEsElaGnknxlnRSrYYblOnf_QLvXx0qv1YW5MTlDnDzhhbl75ZivwQ6x53VzbORVFGkPag_YWZnm7-IV_t4Z8DfV_D0qL5nnGMXTlw1q6vmehtMHwsRoshMARSqHTP9dAnYSPCfFm3uyrMq18p0ZK_-vgPVXC1hKeFCym0D9_G1KVltemKuPqZlu399z5kfxreLmcaUST04_A_tR2bnhr0vQdnTrHH38moadFSo1RlRaTEulVoZKNa4o1bic1krRxsaoao1CtbcHqi3GWqne2wP1xsb0QL6xURnq94P7702_49r52-h3T7pQWaBB2qWWQ6sdLeCxTb1_Ix3OjK0rhPjmGiHqryFEvaRASbzlcn7VrMmhtbN0RTtnxt_ZK90fPl3HC7n_H1gxaUc="
