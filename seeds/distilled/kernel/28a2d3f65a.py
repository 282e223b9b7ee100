import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "tensordesc<fp32[32, 128]>", "stride0_2": "i32", "x_2": "*fp32", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, x_1, stride0_2, x_2, n1_3, x_3):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [96, 128], [stride0_2, 1], [32, 64])
    for i1 in tl.range(start_0, stop_0, 1, num_stages=2, warp_specialize=True):
        v3 = x_1.load([i1 * 32, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = descriptor0.load([i1 * 32, tl.program_id(0) * 64])
        v6 = tl.dot(v4, v5, v7, input_precision="tf32x3")
        v7 = v6
    v8 = tl.full([128, 64], 0.0, tl.float32)
    v9 = tl.maximum(v7, v8)
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 8192, [128, n1_3], [64, 1], [128, 64]).store([0, 0], v9)


SPEC = "03d272fe:eJytlM1u20YQx5e28_kEPfTgF2hBSbecBAToE6SXXLZrcigtQu4Su8tIyKWyL0UvhUg6BnKWKNqpAyW99UaQlxzsV-iruLOU9eG2BoKgJw65y53__H8z--uLFz_8-PLlU4e8AiUgJGRpnn9-e-4lPnvWcd1fLkQS0RFTsT54b0Nt2AC0c25jzzBdlREbCwWD6iMIdhQCDWIaJJpL0XzSTHDD3wCVr0EFoRzVhQ9HyaDK9xznevRdPn17du5JgYcKk2Ykmwdxr5tdTfrT4-I1CxOYud-7k-nZLJAqzR5t11PyW6GYGEBO9p0F_m-4V7-PQWmuDQhTf1CJMDwCK1iZ5jwRQy4M-PXldgHi3TcZNzsV7v0RShnTRCgZhjRgnpGq-tPnmoVYB2WeR6MkNJweJUEAqi6DkBnMXC-tWVTH4HEWYu3Npf3JGhNyL6pLjynFwScnZauMuqcL7bGQKdLMeK-7sEK2H_fbj2meZU5mo2m2tzXh9Gzpg_YUj1EcDSXz02z_dvnwajL9i3xTSkGHUpumHCne6iuwIHCr9tEjRYRo9Ckh5HDOxhjd3NyQC4triO661SbsOKWOmcfFwClj5vsYkEIPeWDIQoPQ0HFWT9cp2sJICWNLQmc__YylKo5SUbRdhbjNSBbeUHIP6rnPDCt0hNYWWPMAaiv7iGnY2FVfhsBsUmpVkhlKmL8BJY9nY9p5t1hBaCu_dkm9Oqtpcsxtc1o3qulZif0RJQbS7GBj4mG6f1xI5YPKHIKd9m9HH6wd7aOh364Nrf9hqHPX0P7GUOc-Q6uvN_Rqco-jy3U7325tltv-bvc3lyN8UBkEGoyut2PxP7A4uVglcWl33b5Xk7Z_EVL3XkgVkpn5Euf_4ba184MHeycXscIpslfJwgS97rj3O45dgmPHDFYymaYPd2-Px_feHvaK4lESpdmT7Z7s0ePjD7GSMRvgcVQwUePWjzv4cRIVTNMnO2O0od6sqM-tMSvkOdrfEs9xhP4TOPlq4Ch3A7x_yzu_PvwS4PWXAfdt4hXw5i7ek7no0N4aaH_Ns3eXZ580qzOaGnlO_wbBg8WF"
