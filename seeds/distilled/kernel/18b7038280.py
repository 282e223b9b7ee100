import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "stride0_2": "i32", "x_2": "*bf16", "n0_3": "i32", "n1_3": "i32", "x_3": "*bf16"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(stop_0, x_1, stride0_2, x_2, n0_3, n1_3, x_3):
    address0 = x_1 + tl.arange(0, 8)
    address1 = x_2
    descriptor4 = tl.make_tensor_descriptor(x_3, [1, 1, n0_3, n1_3], [1888, 1888, 48, 1], [1, 1, 8, 32])
    for i0 in tl.range(0, stop_0, 2, loop_unroll_factor=3, flatten=True, warp_specialize=True):
        v1 = tl.load(address0)
        offsets2 = (v1 & 7)
        offsets3 = i0 * 32 + tl.arange(0, 32)
        v2 = tl.load(address1 + offsets2[:, None] * stride0_2 + offsets3[None, :])
        descriptor4.store([0, 0, i0 * 8, 0], tl.reshape(v2, [1, 1, 8, 32]))
        address0 = address0 + 2 * 8


SPEC = "710461ad:eJytk09v2zYUwKkMQY2ddh4wID21u9kJNgz9AD312F5yYWnqSSIskQL_1EZv7U7DgEGy2wK7BYttNauDZEGBYTeNuqZfIR9j14y0q9jpH6DDCgHWe7JEPv5-7_10__7dB_v7XwZoAJJDitDf9_754fmrhOV34mjU2_2u-8sRNxkeEpmrzu8-VJrEoLZf-phqoupT4KSfAo5yHBnFBG_-UIQzzR4DFo9ARqkY2lkIfRPXiyF5BArnIDGY-nVGtGQjzLjSEnPBByHL6tkgJ3RQn5HUfYij1KgEh8CFzOpjRRMIjdssYVzXr4ZxjqnBmQjhN2peL9cxGXBNtKtj-bz-M8pdOTgRmbtknjCKKVFa1ZMgCN7E-5OifHEYCVkUP88k4TFM0PbWsTRcswz8aaW2i3UK-WYm8ual4b4YCJsNPPVZKkSODZciTXFEqBbyi79CplaHIpTizKSa4b6JIpC2ilKiNfDmxJPGKgfKSOoINgv_kcebMprZJ3O_J-4-mytKUiK37SHb2y0n5RiNfVRMXkxTQcJyHCzzslNcoG-qoWR-dTtz5cAemmXOi3qGEOpMychFl5eX6Mi7ShyAbj0TMgRZoko5E4zHQZWTMPTBTCUs0miugCvoutTjQRWM3OpalbcrJ4CFoEr_F-TLPdBJy-vta83JGuDybbsYuhsWUaRAKzuniWAU7DQkmrjGcVvN3FljsEeGOyoxh9BWzm-fKLAVJVIyh78iSjn5yp7oRAoTJ9hriR3d-UqQnUoxVPaYiiw3LscZUQM7XbbSk8MR7v06X-nw5L61q52bpq6LFurWeNqPet-POztlcIFuvsM1WHPdueIabHC9CntvEY9R8B5jdI1xL_gI63Hn_KClPT4_-E-8m-u8rzr4HfIqc936Gck3lf_FRKMPKnh6tCqvi3fb9j4_aLwL52a3dbMU8GYb2VV5Kz2n7lBUstxNmR9KCUW5dYG-9pUmQmnbimo-bQDWznrvz8BXn-jn1s6Vnu7_mYaP2dmci1ZJ0yqxixSIrxb74239OOVdvNdSvbWEOuW99aOdlvPedc43HjYbY1AU_wLlt7nj"
