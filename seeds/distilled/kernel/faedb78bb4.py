import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "n1_1": "i32", "x_1": "*fp16", "x_2": "tensordesc<fp16[16, 64]>", "x_3": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, stop_0, n1_1, x_1, x_2, x_3):
    v0 = tl.full([64, 64], 0.0, tl.float16)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 2048, [64, n1_1], [32, 1], [64, 16])
    for i1 in tl.range(0, stop_0, step_0, num_stages=1, warp_specialize=True):
        v3 = descriptor0.load([0, i1 * 16])
        v4 = x_2.load([i1 * 16, 0])
        v5 = tl.dot(v3, v4, v6, out_dtype=tl.float16)
        v6 = v5
    tl.atomic_add(x_3 + tl.program_id(0) * 4032 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v6, (tl.arange(0, 64)[:, None] < 63) & (tl.arange(0, 64)[None, :] < 64), sem="acquire", scope="gpu")


SPEC = "783f7ade:eJyd1D9v20YUAPBjlKRBl7qbhwJOt0ytFANF0aWa-gGCdMlyOB8fqUPIO_buGAuZ7AwFmqGgSNdApwwSRdt1oLZbN4Gc_RXyVdx3tCjZqYMCmfj453jv_d4jf3n69Icfnz371CPPQUuICHm9_eTNbxVPffbdt_2fT2Ua032mE_PgzIXGshDMsorZWGoIl3-CZHsR0CChQWqEks1fhklhxUug6gXoIFL7denDXhoui57nXWyNi6w4PuFK4qukneQknwXJ4Jt8OMwOyxcsSmHa_6p_kB1PA6Un-f317Qn5tdRMhlCQnjfH1Vbw-iwBbYSxIG39VqfSihhcktrW55tTSJqTVI6EtOBfv66S5lpV3t-RUglNpVZRRAPGrdLLf3xhWIRVUMY5jdPICrqXBgHougoiZnHneuGAqEmACxZh5c25W-RYIsHjuuJMawE-eTV3qdD-0dxwFjHtNVOx-3ju8thc7LUXJ0Wee7mLsvzOmqA4XvhguBYJpkYjxfxJ3uvubmXvyBeVknSkjK2rfS3a5EqsBvqzPWagDXe9MsbOmCNCyNaMjTG6vLz0Tl23RsjbX67DweeVSRgXMvSqhPk-BqQ0IxFYMjcgDQy8q2PfK1tzUsHYtcLkw53KWC0w2_yhuwmJObp4gFuSRce_erRZbPrRLqjP9_FAVRAYsKbeNG7OR0pwqGc-s6xacZdIFkLt6nYlNh12fR4BcxlTVyKZYv6zl6DVq5kc0EGHvdNiT8d08Pv8qqst5sU2qbsNmma5zG5xv7ty3xqi-3bn3rznvrwyJ7eZk1vNdz7avP_l2vxRZ-7Eb7iVJsZxfk9tPaLNB9QOkejxTaJPDuqrdzVNgVvjlkiBUlNf4Vd9bzOzvbt3Dv_AjyfFj4dZMM1BNrl3fMasigWnWGI2uf-OPOzgmusD26oVWEOLViDaxmwzsgNSKu2Dzon30XjfD9d4wxVecfHZ8r_zWv_PvH5Y-zSV-HsIJQ5nxYxJY1y7sCOt0nBE3YiH-FOZr4b9xIwQO8KoBD9Ej5iZ5204aMO3XMVJik9Sd1ZPDcQV4z-lQkNpuEpgGiapa9vuzbZ9PWy6tuFcZ_8CK_mZKg=="
