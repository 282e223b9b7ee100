import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*i32", "n1_2": "i32", "x_2": "*fp32", "x_3": "tensordesc<fp32[16, 64]>", "x_4": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, x_1, n1_2, x_2, x_3, x_4):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v7 = v0
    address0 = x_1 + tl.arange(0, 128)
    for i1 in range(start_0, stop_0, 1):
        v3 = tl.load(address0)
        offsets1 = (v3 & 127)
        offsets2 = tl.minimum(i1 * 16 + tl.arange(0, 16), n1_2 - 1)
        v4 = tl.load(x_2 + offsets1[:, None] * 31 + offsets2[None, :])
        v5 = x_3.load([i1 * 16, 0])
        v6 = tl.dot(v4, v5, v7, input_precision="tf32x3")
        v7 = v6
    tl.make_tensor_descriptor(x_4, [127, 192], [192, 1], [128, 64]).store([0, tl.program_id(1) * 64], v7)


SPEC = "39e30cc6:eJytlD9z2zYUwEE7jnsdWm_tFA_de_rTpZ009ROkSxYcTIIULiTAA0BLl6WKl16Xnki6vussUbRT55R268YDV-Ur-Ev0A7gPkijJqXLtpeVAggTJ9_D7Pbwfnz799rtnzz520HMqOQ0RWnwSuD-XbuKRb75u_XDDkwgPiIzVR6_sUGkSUHV0bceuJqoqIzLkkgbVG8rJWUixH2M_UUzw-jdFONPsBcXinEo_FANTePQsCarcOXTesj_zcX517QoOP-U6zVA29eNuJ1uMeuOXxTkJEzppfdkaja8mvpBpdrydT9FPhSQ8oDk6cGbwvWaueRVTqZjSlGvzWiZcs4jahKWurxPeZ1xTr77dTtDY7NyJuN5ZYfV7KESMEy5FGGKfuFrI6g-PKRLCOjBxXRwloWb4LPF9Kk3ph0RDZDO3sLCKqctICGs3t_YjCyZkbmRKl0jJqIcuymVmuHU5Uy4JiURmwrqdmU1k-_Bg-TDNs8zJ7GicHWwhXF5NQ0G8NDtczqWL0fgOPSkHki0zKSB12q6Wl25VRCBBXSI4pmQIo3s4bqyYPnBsVYWQHpUpKlVMXMYDp4yJ58EAFarPfI1minJFW06xzBuVdGhBK4gKK5HMoyq1czReBZk3ZNfv1fMt6uXb5nYAFyx8X1GtzMztC-ZSM_WIJlAmEKsAAAE1NwkHkgGnnikFx2dE0Q3GuiRKJRH8ba77UiRBH1vNARiZrYSbqRQDZV67IooTuMcRUc_N1E5WLydD3P5ltlJoES5GZhW6rqtq3OB9tEF-kh7eoS_2E3a2hE82hJ0dwpth21nBzpDzD7TbznuoQy6nDfbs9L9w3-yMdwyoCCr9_QbqxoD5lwbq0p4x0aigXkDbhRuSKN6r5WLK27jTbIHT2poBU53G1NLG20_B1TLJlas5LM2VLIZ9ilfajtbaTnqwLT63ifeF0vV-e2ifPbS1txXZrj5Y2mlv46y36-wB-etYKOia5035_73mb0NKbFhs80QTSGL6gkphq7n7kNFxZTa_q-scEoDAAAR4TTwBLffxtpvkj44OLm5iCY3Ldu-Z9rudYfdX6HQJdDqiqapH4_Tx1Zsd0NCsJB2nx3fos4avafjWK77rbZGj3qrv5PfO_f-M9ftFteG6qNZg8z17wXxoD3oHuSX91UPSuFevO4eBahz_BX9uPKI="
