import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp16", "n0_1": "i32", "x_1": "*fp16", "n0_2": "constexpr", "stride0_2": "i32", "stride1_2": "i32", "x_2": "*fp32", "x_3": "tensordesc<fp32[32, 128]>"}
CONSTEXPRS = {"n0_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_ctas": 2, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, x_0, n0_1, x_1, n0_2, stride0_2, stride1_2, x_2, x_3):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), num_stages=1, flatten=True, warp_specialize=True):
        v1 = tl.full([32, 128], 0.0, tl.float32)
        v7 = v1
        address0 = x_0
        descriptor1 = tl.make_tensor_descriptor(x_1 + i0 * 4096, [1, 1, n0_1, 128], [16384, 16384, 128, 1], [1, 1, 32, 128])
        for i2 in tl.range(tl.program_id(0), 0, tl.num_programs(0), warp_specialize=True):
            v4 = tl.make_tensor_descriptor(address0, [n0_0, 128], [128, 1], [32, 32]).load([0, i0 * 32 + i2 * 128])
            v5 = tl.reshape(descriptor1.load([0, 0, i2 * 32, 0]), [32, 128])
            v6 = tl.dot(v4, v5, v7)
            v7 = v6
        tl.assume(n0_2 > 0)
        tl.assume(stride1_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = tl.minimum(tl.arange(0, 128), n0_2 - 1)
        v8 = tl.load(x_2 + offsets2[:, None] * stride0_2 + tl.arange(0, 1)[None, :] * stride1_2)
        v9 = tl.sum(v8, 1)
        v10 = tl.expand_dims(v9, 0)
        v11 = v7 + v10
        x_3.store([tl.program_id(0) * 32, i0 * 128], v11)


SPEC = "28d0b9ce:eJytlT1v20YYx-9sJ3GcxVunAkq7F5RddOiUKZ8gXbIQZ_IoHUzeEXekbWSp3BYoAmQgKcVFZ4l6cVw47daNOK72V8iaKV-h6nOkKcmpixiBJx7u5Xn7Pf-HL589e_rD8-dbGO1TyamP0D9P389fT53YJd-3LevXGY8D-5DIUG2emqWKSIeqYmrWTkTU2iQgR1zSTvGWcrLnU9sLbS9WTHD9pyKcRewFtcUBlZ4vDnXu0r24U_TXML587_WT9GToCZkkL3NJeIf20QY-DalUTEWUR-WZjHnEAgpuRahXAsB_-UKEdsyl8H3bI04kZPG3yxTxwY1NHMcOYj9i9l7seVTqieeTCEyW5yYXW4XUYcSH0Moz88jE7TMn0L20n2YoG7LdneS3k6kjOPjjUZrhbOSFuztZ66KXHOcHxI_p0PrG6iVVAmn2YHme4ldNNgiP4X3EHH0aSQZ7sU-kvlWGxWdmqD-R4cQhUjLqIkg1y9bqVLP1Zfj9k3OXKkeyEDzaviBumm2Y4_Z3WauVvENfTgS3u0JFenIoWeUzhyCpVVSfXVx9vsV5ANjVa4QQWB2RI1jP53OMZ6YbulAMa75YtouJConDeAdPQuK6sEC56jIvQmNFuaJtXH8tnEN9ZIQm9MgUUGWPL3oTBdWFoLOLnjmmYeUVofOmuFd3y_NltasH-uwQPrbwPEUjpacx7zIeUVePna5gDtUjl0RkGgoFfXxAc6DXodrkv0cULZtalmc-JSZm22SJhpDB6AWV4qcRt2xrMFYOgZePS1Pr4ZFt_T6uoVVFvdzu6YWHsiyK5AYA9xoA0H6fJjAy0dUU0JICai0gzNESAroLCK3_g3C5fWcYchVA73_EYNHP-hqDtesM2g2DVsOgfZ3BE6Rr8zWAoStA8_dXRLFxb_34DYguBtGRiKqyl6T3T0Y1nc2ri5A50PnqZihFTWJgSFQgBgbEksOPKxxyIV0qM4QbIOsNkO2bgcw_BoLxgseH9RrH4FaSKD9LErOYw7DpcNDCf9ShJ0SpOADT51FXirjTtY3FDgyt8ZXtkRSHSufU7VArd3wShH84IghjOLMDovb1yFwsfjEsdxqWuGI5q-Ne2f-wut9e7q837HdW2O_ufL1Un67gn0rqxg4UJA7S7GGNNoWxvvnzbJ_S0HZZoDQQZAqPnRjmNvw2kpM39Cgk3K1O02zrqiMwvHt4XF1G5l8BENPs0bKvsgdbPdh_uyJ4MChpkj56h75oZF42HVXWHYWaQVt3VAuhqwE7QDBgly1V3IW0n1yuoUUvwRqvdNN1fbrGwO30iY6Bw-41Dpc9VNYmyrJfea28mSoVSZL8C8FJzs0="
