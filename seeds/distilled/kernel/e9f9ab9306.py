import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"n2_0": "constexpr", "x_0": "*i64", "x_1": "*i64", "n0_2": "i32", "n1_2": "i32", "x_2": "*i64", "x_3": "tensordesc<i64[1, 1, 16]>"}
CONSTEXPRS = {"n2_0": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n2_0, x_0, x_1, n0_2, n1_2, x_2, x_3):
    offsets0 = tl.program_id(1) * 8 + tl.arange(0, 8)
    offsets1 = tl.minimum(tl.arange(0, 8), n2_0 - 1)
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None, None] + offsets0[None, :, None] * 16 + offsets1[None, None, :] * 384)
    offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    offsets4 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v1 = tl.load(x_1 + 1 + tl.program_id(1) * 1024 + offsets2[:, None, None] * 8 + offsets3[None, :, None] + offsets4[None, None, :] * 128)
    v2 = v0 % tl.where((v1 == 0) | (v1 == -1), 3, v1)
    v3 = tl.abs(v2)
    v4 = tl.sum(v3, 0)
    v5 = tl.abs(v4)
    offsets5 = (tl.arange(0, 8) * -1 & 7)
    offsets6 = tl.program_id(1) * 8 + tl.arange(0, 8)
    tl.store(x_2 + 4 + offsets5[:, None] + offsets6[None, :] * 8, v5, (offsets5[:, None] < n0_2) & (offsets6[None, :] < n1_2))
    index7 = (tl.arange(0, 16)) // 2 + -1
    v6 = index7.to(tl.int64)
    v7 = v6 >> 3
    x_3.store([0, 0, tl.program_id(1) * 16], tl.reshape(v7, [1, 1, 16]))


SPEC = "0e305b8e:eJytlDGP2zYUx0mfkxOCDkaXdCv6DWQn6NAP0E-QLllYWnqSiZNIgaRqp9M1QVF0s6S2QLueZPkOaZPuBSpIa-4LZMgnyNC1k0vZlu0YOaQNOvGBfHyP7_97j98_ePD5Fw8f3sHoDCSHAKG__nz5-selE7v0s-HI_u6SxyGZUhmp_lVrKk19UNWytR1NVa8M6YxL8KvnwOk4AOJFxIsVE7z-XVHONPsaiPgKpBeIaV24MI79KsMn-PrLv7P5Lz_lgaBukqL0gn16PxtY1vwV-qScSqY18LqQIoAhLkITQWXIQjmdGWOFV5dtzAnlvl3tzOHeHJ0WQrogsx5GpYqow7iPy4i6rjFQoSbM02ihgCuw8WYdbtcRLkyVUqMSZuYNWmWDj3CptGSuSY0H1_jcOEBk3oPQMxlzzUIgW99mt7G9UD-dmoUIz1OgVb2M-YRxDW69cCaCOVDnLtW0UCENgiKg0of6MuY0YD43TiVVKg5NlGd6IkXsT0h72QdZL7Zhcimmqi7A9WFUOAENo18dEUaxOSMhVWd13jpWj3M-IvYPC-VQkwQ3F-ze6GJG7J8X49jzQLbqm8LqzUOapqrmHRp8iObjIzT5mCro8KAOz-qdeKoOD8I34TnCYh_hwXs8lrXDY-EXOzrX_f_O500qbpvwPag0GypvJfGNkX34huwf4HqTaSP7RSiM6r2d6inC5-dmm45Vkp7stpNeu3slwY0dU00cJml_fZias5Mnl2cAEXFZqGoDhSm0cGKlRVjvQt3aeffbSEY1IWGe3DqYv-bfzB_aA8YbqunNM9c_nrkNzH4HM7XudixTbP3_c_a-ROulmhhigWFbbq3VeujsvGW7Nodr863Qn-TcJqNu_Kz1-OV8uN-6203k6LA1XvzRHHZGwbgLsyS9vSaXDObfbtFuql5djR-RSApf0rAuJURAtep1BRjEv60REMn8iSbjR0l6ug2U3H5cBkyDpMHJUnhEGpjQmBvPjbKOZJFpDbLtj9NX6MNScDIRSjdHjYK6Rhl0jYIOf4J3fsRHH29id72Q4H0r3Ai0eRoAbcOSNnevHbR7h2ranZh1lmFsZ7aNzTqo5vN_AN7jCn0="
