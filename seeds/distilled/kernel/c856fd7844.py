import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*fp32", "n0_1": "i32", "x_1": "*fp32", "n0_2": "i32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "enable_reflect_ftz": False}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(n0_0, n1_0, x_0, n0_1, x_1, n0_2, x_2):
    offsets0 = (tl.arange(0, 32)).to(tl.int64)
    offsets1 = ((tl.program_id(0) * 256 + tl.arange(0, 256)) % n1_0).to(tl.int64)
    v0 = tl.load(x_0 + offsets0[:, None] * 768 + offsets1[None, :], offsets0[:, None] < n0_0, float("-inf"))
    v1 = tl.reduce(v0, 1, combine_max)
    tl.store(x_1 + tl.program_id(0) * 31 + tl.arange(0, 32), v1, tl.arange(0, 32) < n0_1)
    v2 = tl.expand_dims(v1, 1)
    v3 = v0 + v2
    v4 = tl.exp(v3)
    v5 = tl.sum(v4, 1)
    v6 = tl.expand_dims(v5, 1)
    v7 = v4 / v6
    offsets2 = tl.program_id(0) * 256 + tl.arange(0, 256)
    tl.store(x_2 + tl.arange(0, 32)[:, None] * 768 + offsets2[None, :], v7, tl.arange(0, 32)[:, None] < n0_2)


SPEC = "ce1eb0b3:eJzNlMtu00AUhse0XMQ7oCD2SElgxQOwYgkbJGRNPMf2qPaMNTMmoavSskFiEbtQCbZ1koaLuAgJCQnJjNd5hb5KOW4uTSiIywbkhY9mzuWf852Zx7dv37xz9-5Fh2yAEhARcuuz_PrswEsZvdFqN5-MRRq7XaoSfeFlbWpDA9DlQW17hupyFNOeUBCU70DQTgSun7h-qrkU1XtNBTd8E1x5H5Qfya4dMOikQbnvRV451l4I7Hod-2EWq8CPwDOubzbtRy60UWkMwlCD6dxYMig_-QlmdUMZ46eSkHuuR7XR5e6a40y-fNztv9grIklZlpO88JNr7fzyxCH9Q3Jl1FXcGBB2oGQETWcQoyy9i7uEFLSHpnN0NK6lhlQETWdhtshAKgYqJ85IJ9TjInBGCWUMDTLQIfcNGWoQGlrO9I_JsVHKkBH0sKLReWOyRkZ4Hs5A52jXDpDoXaz9VqXC8BjcmW-1WJj529dd_LnS9zXg9kEqQi4MsGrohZJ7YAtGDUVp4HEaDSKqArDjVNCIBwKYHVGtsY_avjWhkmkQunV4AMoOp4lsoWRX2wGwAJpFTPXGsdkquoombzwZJyl6ufWGLeqQsvB5FNmBNCGo4ioX_k4hmm7z6VB7FOs37D6_1i5E62QJz3y8uN9zm8-HndT3MbLmM7lH7Fx7VZVlf--lApZ6gPV6We5MKWaXM7Iz3gBIXMZjbREY187QS7WRcbXV38N-SgX9zDkkl-akqynpokM1zGgvWB-tsJ4Czsgv-J7imjXmULM50cZvEK1WiNoFUbtCFC8L1vwbngc6xAZHaC0x_SHI7Zpba8GtmiFqrSC6V02lTPG8gl5CBTvmkOVn5rfMyZztKZWRfiCkeBCXiGUf25jla0tXMSdnHq54YLosX1_yyNa2tk6mAI-a5WcXU7D-6GdTYJezroo8dyLy7A9EDhm_jzyy_PyyzvVzW0tzdf6QNL6bqz94Qcr_6QX55_PWPjVv7e-fhOWJ638DVVXnvA=="
