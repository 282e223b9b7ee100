import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp16[64, 64]>", "n0_2": "i32", "x_2": "*fp16", "stride0_3": "i64", "x_3": "*fp16", "x_4": "*fp32", "x_5": "tensordesc<i32[64, 128]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(stop_0, x_1, n0_2, x_2, stride0_3, x_3, x_4, x_5):
    v0 = tl.full([64, 128], 0.0, tl.float32)
    v7 = v0
    address0 = x_2
    address1 = x_4
    for i1 in tl.range(0, stop_0, 1, num_stages=4, warp_specialize=True):
        v3 = x_1.load([i1 * 64, tl.program_id(1) * 64])
        v4 = tl.trans(v3, (1, 0))
        v5 = tl.make_tensor_descriptor(address0, [n0_2, 128], [128, 1], [64, 128]).load([i1 * 64, 0])
        tl.make_tensor_descriptor(x_3 + tl.program_id(1) * 8192 + i1 * 24576, [64, 128], [stride0_3, 1], [64, 128]).store([0, 0], v5)
        v6 = tl.dot(v4, v5, v7)
        tl.make_tensor_descriptor(address1, [192, 128], [128, 1], [64, 128]).store([tl.program_id(1) * 64, 0], v6)
        v7 = v6
        address1 = address1 + 24576
    v8 = tl.where((v7 > -2147483648.0) & (v7 < 2147483648.0), v7, 0.0).to(tl.int32)
    x_5.atomic_or([tl.program_id(1) * 64, 0], v8)


SPEC = "ef54258d:eJytlc9v2zYUx6k6SYsBOw4Yth3yFxR2nPWwy7zL_oChu3QHlqEom6hECiTVpLnMya3AMNhyZmDXWbKTLkPaYsCw0wTpau9P8L-SPcr1j8TJugGxAPMRFN97_Hwfn14-fvz1t0-efOCgZ0wJ5iP0zeDDg59OaeSSL2rV6g9nIgrwPlGh3n5lTW1Ik-nKqbWpITobBeRAKNbMXjNB9nyGvRB7keZSFG80EdzwQ4blc6Y8X-7nqcv2omY2oD7NzjRtMXfX7n37bq9ins-owZ45zH7nQhsVBUwYYsAdDqTLkib4_MML4R-3ZACPClucYkq00VnPqTiT7Lte56R_SiVsJ8J0YxQnXljfiRvjducofU78iA2qD6vtTn_gSdWN7y_Xu-jHVBHRZD1UcYbaBqb5q5ApzbWBRPLfVCQMD5jloEx-vpyycHUmw-I0Ei0uDHPzFXAbb30pQxwJJX0fe4QaqbI_Xa6JD3gwoRQHkW843os8j6l85PnEQOT8wmqAdcgoJz4gLc7tJsvM5zTIR5QoxZmLjoY2OK6eDDUlPlGVYsDrO91eHDuxtTrxveVx-_0Ll2mqeAhpYF8StxtX7HLtUdxodKbo45G0nLUpRvuKl4mkkDmrOeVQR2kA0uoT1ECNhByAdelcojMrdwswVrOFWctGOiSUi6YzConrgoFS3eKeQUPNhAaXs7HqpCVbNGIHFrmOx9kYNhvFIVeY2HUWQkz4DWlLcsryxCWGJB4XLIUzN1lu894jmi3A5Oc-IzYqtmmiAeSQHDIljwYHuPbzcIa7PPmkg_LSVVH0ytg2JuDIOv0RVEIQGdaNNxaUupXjVCqXqdhBI_1CSPEiSA0UkYYCW8e7Od8IxThFn8355tf4Ztf4ogXfy1W-47_uArAzbi_5tlf5Xswr-t2rxcWyxMv38_N9GLD0PM2Mzhc1X1xRJtUB1PdMmmJNmuIWaY4TUcU780J2clu-oNbOFbXG7XzmvcgzUOj1CnC4CIp1uptT9Oka5mKGObGJzFDPzAVutMB9ecfl3LiZ9mQbocnT9xMvrhBf6TJXibs2-H-8DMdnM99VXJ_THrehbzzaBdz1K7j_Rs42Kmbei8ISH7gSeuzWsqn0NjbvHf0KnSyCTkYMZNy-UZetKfrkNl3QDZo0FpqgO9cErvktV-AGSfL3XIL_IcS10rfNaHeFd31njXd3q5_Yj103flD28_Krdb8NiN-sIFbMjSgwfjBFHyXPuHB_kWqtlS9Yl4B7ALjk2wO-S7xf3QXe72-i2_u3_r3O5fM5F3vqyZftYtGjwbv1aklknc4_kx7k5A=="
