import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*fp64", "x_2": "tensordesc<fp64[32, 32]>", "n0_3": "i32", "x_3": "*fp64"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, n0_1, stride0_1, n1_1, x_1, x_2, n0_3, x_3):
    v0 = tl.full([32, 32], 0.0, tl.float64)
    v8 = v0
    address0 = x_1
    for i1 in tl.range(start_0, stop_0, 3, num_stages=3, warp_specialize=True, disable_licm=True):
        v3 = tl.make_tensor_descriptor(address0, [n0_1, n1_1], [stride0_1, 1], [32, 32]).load([0, tl.program_id(1) * 32 + i1 * 96])
        v4 = x_2.load([tl.program_id(1) * 32, i1 * 32])
        v5 = tl.permute(v4, (1, 0))
        v6 = tl.dot(v3, v5, out_dtype=tl.float64)
        v7 = v8 + v6
        v8 = v7
    v9 = tl.full([32, 32], 0.0, tl.float64)
    v10 = tl.maximum(v8, v9)
    tl.make_tensor_descriptor(x_3, [n0_3, 32], [32, 1], [32, 32]).store([tl.program_id(1) * 32, 0], v10)


SPEC = "5aedc745:eJytlU1v2zYYxyk7bdpgH2CHATX2AQY7KXYYsOs-QXcpMDAM9cgmJpECSTVpTnOwy4AeLLkJsLMtK1lTpC0GDLsJ4nX5BAP6VTJSfpG8F6wYZh_4mC_Py__Hh_7hyZOvvn76dM9D34LkECL05Wjy_vySJj75YrDff3HFkwgfExmrnZ-cqTQZgiovnU01UWURkRMuYVi-AU6OQsBBjINEMcHNW0U40-wUsHgGMgjFcZX7cJQMyxkNaXml6Aj8x-7su9VZCUEIVONAn5Y_M660TCLgmmjrDkfCh_KXILZe8UhE9ivjEaOYEqVVOfW63u3vn04n5xeXVNijhOs0Q9k8iD9_nPV6k3H-jIQJzPqf9b-bXMwCIdPswWY5RS9ySfgQprud7muZcM0icNVKbS4TPmJcg19dNwsQt3-J2LTk6b4LhYhxwqUIQxwQqoUsf_WZIqEVARNKcZSEmuGjJAhAVkUQEq2BVzdOaaxioIyEVjhz7Q45ZUJGI1NQIiUDH50VdWa4_3KhKAmJ3DUzdrC_cIk0k516Mp1mmZc5a5J1NvWeX9z4oKhksc0Nh4L4adZtxHqPPimEk1npqjiWrM4ut-XAwKuHAy-PLFX1EvXQ4ZycWOvOu_OuHOmR1bHfmAOvUDGhjA-9Iia-bw2UqxELNFoo4Mq6XI59L6_LQgWc2HhaZY9uO3e2VMlsrtltF7kNENug9nOzVn-12dw0OOoD5vrYDlgEgQKtqobigo4Eo1DNfaLJPGAccqvWEIwr-Ygo2AhtrkMgLmHsKkQzm_78FKT4fs77eLDW-VGt89UybGveJlyvzPmgNdm5qydnJ3jw42J5AWrZb79BVZ2Mqcpy8jd4dtp4Pl7jMX_Cg_6Cp7fCg9p4yv8Dz-FvLTreFp0tjXMV2Zu_FLlai1z9m8hjK9H-tkSHqFr6MmbqotdRrSBWryIGGSUa0uxe09Q7Z7mQPsjMQ4V6zgV_HpWu-X1h34b7m31Z9974le3KxHYl0aAqt8dKkWa7zZ7O_XHLR7rbfmYe_tMz415HFiVRmu01nh48HL-OpYjJ0AbDnHAX702Lt21jCZN0r4V504VmjbnmO7V8a7xTi7ehixq65X-n29vA7a3QTj-k76oP6jv7T2Cjru7E9g04c911sG6Yw3W7HGzfhY-QWfowxvbL5A9SM-ty"
