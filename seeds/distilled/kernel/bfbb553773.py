import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "stride0_2": "i32", "x_2": "*fp8e4nv", "x_3": "*fp8e4nv", "n1_4": "i32", "x_4": "*fp32"}
ATTRS = {"stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, stride0_2, x_2, x_3, n1_4, x_4):
    address2 = x_4 + tl.program_id(0) * 32768 + tl.program_id(0) * 65536
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True):
        v1 = tl.full([128, 128], 0.0, tl.float32)
        v9 = v1
        descriptor0 = tl.make_tensor_descriptor(x_2 + tl.program_id(1) * 32768 + i0 * 65536, [256, 128], [stride0_2, 1], [64, 128])
        descriptor1 = tl.make_tensor_descriptor(x_3 + 16 + i0 * 65536, [256, 256], [256, 1], [128, 64])
        for i2 in tl.range(0, stop_1, 1, num_stages=3, warp_specialize=True):
            v4 = descriptor0.load([i2 * 64, 0])
            v5 = tl.permute(v4, (1, 0))
            v6 = descriptor1.load([tl.program_id(1) * 128, i2 * 64])
            v7 = tl.permute(v6, (1, 0))
            v8 = tl.dot(v5, v7, v9, max_num_imprecise_acc=0)
            v9 = v8
        tl.make_tensor_descriptor(address2, [256, n1_4], [128, 1], [128, 128]).store([tl.program_id(1) * 128, 0], v9)
        address2 = address2 + tl.num_programs(0) * 65536


SPEC = "92b3bc66:eJytlb9v20YUx4-2kjidAnRt8ye0lO2h6OSpf0G6ZDmcyUfpUOqOuCNtIxPtpWiHgqRsAZ31g3Lqwmm3bMRxlfMn5F_IlDFwH6lIomy3TosSAu4BuuN73-_nveNPz5599_3z559Z5AdQAnxC3n_4-t3Z1Ilc9m3btn88F1GPHjIV6K2XVahD1gFdTKvYCZku8h47Ego6xSsQbN8H6gXUizSXovxDM8FD_gKoPADl-fLQjF3YjzpFf2PDulKf95N0MPSkSpKfx4qJDvRJy3oZgNJchyDC8kJFIuQ9wLQyKKeR6HIRgmsapWz86UsZ0Ego6fvUY04oVfHa5Zr5mJAyx6G9yA853Y88D5TJPZ-F-PLyslJFdQAOZz4WaS6qQ5UCnzs9czypclL7dKId5jPVKod8ZzvtpxnJqijpD6aOFFiECNPMykZesLOdzeJZnByPD5gfwdD-yo6TWmCaPW5sSK1fGnJDxTGOMIVpSDe_r6QzFZqGExCYT_Bl8z_6Ym76Uq77kjtMKQ4u-WhQ-6ZBWbYxNyjbbGg-G1y6oB3FA6yD-pK5adbKci_4BnbFQbaHtr0lT3MpaFfq0OSHitfVjLF8sIt6aY_2mYY63FmFu2Tcw_7SZwSfvRE7wvAaH3JedV0XvbWLZdguch0wh4uOlQfMdTEgY93lXkgmGoSGtjVfbWtcG09yOKp46OzKIrM414gLhaCmagMEmPYqJuQNsTD75QLLxzPmcsWpPlZeHOJCpedpwL9X4CZOV3IHzMhlIZsGUuPcHMAYbe1AWblSyV16by58YFXttFJLhqhk9AKUPDmf57Hp9oLKLK6xDI_o9q-TOeqF6W9IixCzTFaaokgGObZgLwohzR6s6MzivbR1PJbKBZVZBJv6NsyHa9sR5pf3wCS3QFoLkLN4RZJcX1v_jqR1N8knTZL4W6LEeMnyk0madZL_xM8s-JX38TtGTDt3YXrSwFSuY3q0NkTpwzVMQ1fi5bTVmMP-g0ebJ-e8Fyicbw3kN7wIIrwIWIjdGSfp1uBVAy1OuIIkffyWfHGLZjmnueK3TrRGeVqjrEmeViTvBEn-75E8rSZyDvImx_Iejn8zkfjZwgJu4FyOY7mO82Qk2nT39gDuLsjWNOrpK-cvrpkmyV-cqE7Y"
