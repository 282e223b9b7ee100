import triton
import triton.language as tl

TARGET = "hip:gfx90a"
SIGNATURE = {"x_0": "*fp16", "x_1": "tensordesc<fp16[1, 8, 8, 8, 16]>", "arg_2": "constexpr", "x_3": "*i16", "x_4": "*i16"}
CONSTEXPRS = {"arg_2": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 1, "num_stages": 3, "enable_fp_fusion": False, "schedule_hint": "attention"}


@triton.jit(noinline=True)
def function1(x_0, x_1):
    index0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
    v0 = tl.broadcast_to(index0[None, None, :, None], [8, 8, 8, 16])
    v1 = v0 % 32
    v2 = tl.load(x_0 + v1, (v1 >= 0) & (v1 < 8), 1.0)
    x_1.store([0, 0, 0, tl.program_id(0) * 8, 0], tl.reshape(v2, [1, 8, 8, 8, 16]))
    return


@triton.jit(noinline=True)
def function5(arg_2, x_3, x_4):
    v3 = arg_2
    index2 = (tl.arange(0, 16)) // 4 + -1
    v4 = index2[:, None]
    v5 = v3 | v4
    offsets3 = v5 + tl.arange(0, 128)[None, :]
    v6 = tl.load(x_3 + (offsets3 + 64))
    offsets4 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.store(x_4 + offsets4[:, None] + tl.arange(0, 128)[None, :] * 33, v6)
    return


@triton.jit
def kernel(x_0, x_1, arg_2, x_3, x_4):
    function1(x_0, x_1)
    function5(arg_2, x_3, x_4)


SPEC = "54222fed:eJx1lDFv20YUx4-yEwidNHYp4G4dJTsI0E6ZOnZKlyyHE_lIHkTeEXekpXSyA3Ro0YGibAFdG1GUXQdxigJdCRLdrK-Q79HJfUdRchLH0HCH03vv_97__aRfnj___scXL76wyAiUgIAQ8c2_B-eXPo--89zJt33224VIQjpmKtLWpbnqmHmg965BsGEA1I2om2guRfVOM8Fj_hNQeQzKDeS4zB0YJl55NWbHoGkEikJS_h2yWPEJ5ULHigopRg4Py3wUMXtU_sUCTKRukGifOiCkCss32vbBSVDM5yK-YHEMIkbFP8deRO2EhtKB8h83Qn3qyxA_KvK5TW2mY13OOpa1_uG_WZrNFzZWT9PTlZBcBFxAfTKdpWfznAsHJtOMZK_50eFZt9vtpT8v2ITrzlK6roaYXA5f0khJT7GwKhREwGJtLU0_4NQn6XyJTdDhy2lm3dWYkldFwGNQLDhYSZcqJjwwwVeNHjg0kMyZZp1s4UaDp5sc69eCC6rkWFfLkOkRONUbHN8eaTqUiXB0fc0cR5s1qJi6XOm4XjgsZgsXB8oDpjyoLhLBAu4JTM6bQLLQuJhu0ZTAjk9fT2j_9-UwcV1QjXq3agrUdVmm82sHtK14FEuFQlJBOu28J18W0hiMgsVYcbOFOlcygH4nD3HletYlBF3DS-f29sJA4OPE_XJ3HdxdD--uR2WhcfdceFYR4Wx4Ibn2uRuTpQah4cjanIftOWjPvtUOV8DEIKHRwV6vQKo49n-27pK1RXomCCI9I4QsbV9yG6rGL2QTa2wMq68CYEaYmvYt487gI3fWz0i9Sair2blldM7xbSthXrq9Mk0fQOx8vkKZJMQmp9leQ0iavsqPWZCAtUrEhqPqNMcoeni21FiFKatuAnd47jeJWc9q4SQtnLefg3O_hbNC3v6Qapo92mZne_sn9yF8jF8Pnma9m5Ppox2C9ecRrO4h2FqqQ5z-IQafNQze1FsIK2Pz0dZmo35TV5sSGwrzFr3H78lXnxBHWuJ6W-LIQ8TlUjmgMovcg8z6CLL-Dq5PoMoObk62TGXW13c0vVUJ_g2FQNvAevfQRldXYzzoZkn4c36Ivg-tKpjWyImu3sa-konnU7NFD1S13edK-2hY0CxFhlGCb9RsqVqYgNKY-uRDU9e90y26xtU0_R-I-Zf1"
