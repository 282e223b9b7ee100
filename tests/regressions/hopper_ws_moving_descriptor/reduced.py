import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v6 = v0
    address0 = x_0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.full([128, 16], 0.0, tl.float16)
        v4 = tl.make_tensor_descriptor(address0, [16, 16], [16, 1], [16, 16]).load([0, 0])
        v5 = tl.dot(v3, v4)
        v6 = v5
        address0 = address0 + 256
    tl.store(x_1 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v6)


SPEC = "7bbfbaeb:eJylk81u00AQx9f9EuKUM-LCC6CkkUDwADxBufSy2thjZ1V719pdN1FP7QlxQEocqMQ5cZyWVAFu3Kz1lb5CXwVmk6YpAi7gy85-zM7__5v124ODV68PDx965AiUgJiQJ_o5-1D6WcBevmi-uRBZQntMpXrn0oXasAh0NXOxb5iuyoT1hYKo-gyCdWKgYUrDTHMp6i-aCW74CVB5DCqMZc8WAXSyqBp5nkdGg9H5zJcCrxRmmJN8Eqbt_fz7aWNwVhyzOINx82nzdHA-DqUa5nub_SF5VygmIhiRLW-K-Yb79jIFpbk2IIy9UpkwPAEnVxk730whvT-Tqb3v6mssZUozoWQc05D5RqrqW8A1i1E7Zb5Pkyw2nHayMARlyzBmBuvZhQNEdQo-ZzH6recuycGIuZ_Y0mdKcQjI6XCU514-5u39Qb618fMLh2233nr2Bw6LALSveIqyaCxZMMx3bs82GoMb8qiUgnalNrbsKb4UVqATaE86TEORYBP0e4LfhPUx-oHfhWtMF0k2q7uwVZU6ZT4XkVemLAgwIIXu8tCQqQahoeWtxqZXLPGSEvqOukYZpTaKo8y84TYhXRa89shizfz2qF1smrBMsPMeDlSGoQbcnvpdyX2wk4AZNkulxnd0DEXMVATW-XSW6jXYeh4Dc0Kpc0bGKHtyAkqejfu0-XG6ateS1PUWsXfX1XVV4esKJFLf3XQj3945-4TNzrDZzKC008Fw9xztSAWD4d4NebzmW6-gjtZMR39FWkgVgMqJ989sUdhvcF3h_yKLvyMWu8V6kQl8vZGAwJZM6yzB3IXpKplFXcqFgQjf_LTrosDOdBepxhhd-TJJM1yjCdNHduIOVI586x759v71A1Kvyi2xD34CVuX3EQ=="
