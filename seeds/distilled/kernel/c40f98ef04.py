import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "tensordesc<fp32[32, 64]>", "stop_1": "i32", "x_2": "*fp32", "x_3": "tensordesc<fp32[64, 64]>", "x_4": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3, x_4):
    v0 = x_0.load([tl.program_id(0) * 32, 0])
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [240, 32], [32, 1], [64, 32])
    for i1 in tl.range(1, stop_1, 1, num_stages=1, loop_unroll_factor=3, warp_specialize=True):
        v3 = descriptor0.load([i1 * 64, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = x_3.load([i1 * 64, tl.program_id(0) * 64])
        v6 = tl.dot(v4, v5, v7, input_precision="tf32x3")
        v7 = v6
    tl.atomic_add(x_4 + tl.arange(0, 32)[:, None] * 64 + tl.arange(0, 64)[None, :], v7, sem="release")


SPEC = "14f04070:eJytlTtvG0cQx_ck-YFUaQIYCGDwI1Ciq1Ss0qVzGjeb1d4cb-G73cPuXkSrst0FcEEeFQGp-TjRliHbCBCkW9y10lcwkCZ1vgEzy5fIRHLhBCx2Dnc7j9_8Z_jT48fffv_kyRcBeQpaQkLIm-Yf3_18xvOQfbPfbL6ayjylR0xn5v5rbxrLOmDcmbe5ZcaVKetKDR33DiQ7TIBGGY1yI5Ss3xsmhRXHQNWPoKNEHVXjEA7zjhvyhLup4TGEj_zdD8u7GqIEuKWRPXa_CmmszlOQlll0R1MVgvstytArjVWKP53FglPOjDVusBsEVzt_DnqD04sQDNcis0rTRLGwX5BiFGWtg6LR7n0kX5XKOzC2Lo-0sBZkNdYqgSYZp5ioGTQIGbEuGmQ2m_rUYyY7Tbc290lpMsaF7ARlxsIQDTI2sYgsmRiQBvaDxdkMxshLW1JCF8NYU_zQLrEogQkWbf8SMoxCyITHSnCoRiGzbGxSliTjhOkOVOcJMB-A-oTIEMONjkGrF8Mubf4yOcyjCPS8tqsHpFrcrOsBxkH_WK7rnQ4jpfvFvTWBPnk11lgFDIK94K3OpRUp0Hme1fn1I2SbTyqrz3IZC2khrDaEEHxIlMpoLhFgQiPGkfnu76EwmIc6ooxzmuaJFXSRaVVGCZsTv_CaoiYDLliCEqnP_SWvgUTwtCo501pASF5MfHC6fzIxnCGSvXooWgf9QVEEhbd6xc66spMbOr-7fNtuYOe_XnW--kfn3fxoLQVwgh1pzxVwMpvNyLUEvvw_JHD5V2OtgcZSAz4iuVjhXn5ZXVzzn39enR_hQVUUGcDX26IJfbSFaGpf5iEzaCwxfkpGB9syekiqha-6cqieMgOd5hb6xd61gnZfjpUOQRcBYngmlXyWuue9G-jfWdH3c_fgtrkLtum31_SDLfobA-g-m_5VQC7dmv-l22zA7VP4L6D1J4C2toG6zbmch_dhEYmfzVDZfnF3TXawd2fn5TTTOBV-g05s1Drott7gGOU4RsyCqZ_3-ndPXzOrUlx9WHuvf-8jebgiWq_0vNhkZLXJZrdsMrdsJAk-m2jj5pX2n9Q8kkyaJftpLnFDdCSquGTG4B8C-rKxVnknpn4hdXCvTJar6czEiD5B6y1XaYbCDWnKzNNqaCAtNWDXcEoMVxk436tH2726T-p56LpG7ff-BvXtFu0="
