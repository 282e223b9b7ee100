import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "x_2": "*fp16", "x_3": "*fp32", "n1_4": "constexpr", "n3_4": "i32", "x_4": "*fp32", "n1_5": "constexpr", "x_5": "*fp32"}
CONSTEXPRS = {"step_0": 1, "n1_4": 1, "n1_5": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def function4(x_3, n1_4, n3_4, x_4, n1_5, x_5):
    v7 = tl.load(x_3 + tl.program_id(2) * 4368 + tl.arange(0, 2)[:, None, None, None] * 60 + tl.arange(0, 2)[None, :, None, None] * 3 + tl.arange(0, 2)[None, None, :, None] * 22 + tl.arange(0, 32)[None, None, None, :] * 0)
    offsets2 = tl.program_id(2) * 2 + tl.arange(0, 2)
    v8 = tl.load(x_4 + tl.program_id(0) * 520 + offsets2[:, None, None, None] * 126 + tl.arange(0, 2)[None, :, None, None] * 110 + tl.arange(0, 2)[None, None, :, None] * 47 + tl.arange(0, 32)[None, None, None, :], (tl.arange(0, 2)[None, :, None, None] < n1_4) & (tl.arange(0, 32)[None, None, None, :] < n3_4), 0.0)
    v9 = tl.div_rn(v8, v8)
    v10 = tl.associative_scan(v9, 1, combine_max)
    v11 = tl.minimum(v7, v10, tl.PropagateNan.ALL)
    index3 = tl.arange(0, 2) + -1
    v12 = tl.broadcast_to(index3[None, :, None, None], [2, 2, 2, 32])
    v13 = v12 == 4
    v14 = v13.to(tl.float32)
    v15 = v14 + v11
    tl.make_tensor_descriptor(x_5, [2, n1_5, 2, 128], [256, 256, 128, 1], [2, 2, 2, 32]).atomic_add([0, 0, 0, tl.program_id(0) * 32 + tl.program_id(2) * 64], v15)
    return


@triton.jit
def kernel(step_0, stop_0, n0_1, n1_1, x_1, x_2, x_3, n1_4, n3_4, x_4, n1_5, x_5):
    v0 = tl.full([1], 0.0, tl.float16)
    v6 = v0
    address0 = x_1
    for i1 in tl.range(0, stop_0, step_0, warp_specialize=True, disallow_acc_multi_buffer=True, disable_licm=True):
        v3 = tl.make_tensor_descriptor(address0, [n0_1, n1_1], [8, 1], [1, 128], padding_option="nan").load([tl.program_id(0) + tl.program_id(2) * 2, 0])
        v4 = tl.min(v3, 1).to(tl.float16)
        v5 = tl.minimum(v6, v4)
        v6 = v5
        address0 = address0 + step_0 * 32
    offsets1 = tl.program_id(0) + tl.arange(0, 1)
    tl.store(x_2 + tl.program_id(2) * 2 + offsets1, v6)
    function4(x_3, n1_4, n3_4, x_4, n1_5, x_5)


SPEC = "7d060b40:eJy1ls9v3EQUx8febZumv8KFE9CoF26wP1oOiCJO_AXl0os1sce7o9hja8ZOAkKwaYQQByTbu0QCTnS9602UKJQb4rKyOSYn7v1Xwht7vb-S_kJCWslv5-d77zPfN_PDo0eff_H48aqCNglnxELo178-_fqnke4b-ON6o_b9AfNtbRtzV6wcSlN4uEXElZG0dQ-LcWLjHcZJa_w7YXjDIprpaqYvqMPSZwIz6tGviOZsEW5aznY6MMiG3xp3VUU9-_ufbtDbH-kOg0WZF0Yoik23_lGoBLuDLWz5pF_7oNYJ9vumw8Poatkboh8HHLMW6aKqcugSLqjwCPPSY-4zj9pEOsm99Gj2l7jZyGdtyjxizLc7bjYX1fgPy3FczWfcsSzNxLrn8PGfBhXYAt81rOua7Vse1TZ80yQ8S0wLe7BzeiITpAmX6BRbEG92JCfJZFhUt7NEx5xTYqAnQ-mKVusNhY4tzJWsT5uNofRj1ljNG8NuFCmRtIJILSPv7p8YROicuuCZZjnYCKNK0Rkpp53gOXo3cZjWdoSXJtuc5s4NIBpSQ_mnUXya8QYWZGADFtFTkIpivAMWOkfnBxJVG7JbQ1Oz_m0iXKxT1lISFxsGGGgg2tT00FAQJkhdKb41ZZCnHiVkRxIRUVVJhMcpeB2tyE7iwjYIrZ-UDCYDs5MZlHx4erQNH80xTUE8kU7pZUO97VCdpLGBPTxyHQEnbIsMIHEtksnoZWhpmfLsyCJYOqzJCFEf3O8zzPZiVtPq04ynMs8xq8-alLypv6PVfx4WtPMsn3bS6ZZZOh4H-4ecGL5ONJuyMKpOj2hl72CTAGqD2iKF7FKhDHUfQNspHOgERlPbt8PoSjkjUqu7xy53XNzCHtHARxgYXtmHnDmcBOHV5-idEmm2gHSOZVdBBcouOp8jOR443CA8RK_AeAFfqJb0wgm8LkLqMrv0FewWiEEBgJ0KXOmBz0AvLQaiTLAQvg1zT7w2d_xWW5O4W4Snw4lsR6INICywjnXHdn1o02wsNtNYDhjvAqzGAqxqVmyWZRJUDFytINgdMYcyizKSdsJu8Mt-XMjomgTRbPRUVV0HHd1bks_4Yq5RmevzhVzPVDMzGzOzOYHRqyBVKXlUSh5rl8qqMZVX8W2iJU651yWq3ieVt9GU1tlba2-qtZcp7M2QxdzZFi_G1ZzD1Wyc3VufE1fBrGCzssjm_SU2BZRJeSvZqCUbdCkb5VI2yoQNUtTKBa0ssmkusXlhCexVFfXulM037MNSSWfqCkL_uQ4uqUrYcLovIMpeF9GAGC1SjyWf3Gzm5qXgYpNaVjpwvDbhv9X2ZNW8v3ifxaw5a7qbTQrp_UXY1bW0cDrNSQ8NuqVxKKHX51hHKysdqJYjWImBCzthtDrXG17fKwprwgkAhKJ_aYW9Mb_gtdWlIpvB2AFlBoHFb-bXbXHKvpvU7CLv54cbX2owr8WxncJ2LsEedE5SCEscyUxhTrRt6rXD6Fb0lNYLJ2_ujTiBZwK8h54-fJhY1CMcW9WRY2r5G0Y6AKVJwPPn9nxwt2TkfTh5YXRnPoLbN2THs7lnQHEBBeGd5-i9eBNikbMuPAMmd0al0EllopN19Fmhk8p55Q10Mn7FRfL64oB34Glnqo4zBcHvtDO7bP4XgSy-CZ7II_xg8QjDeX2weF5VlBVr5JUpCP4FWHfTsA=="
