import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp16", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*i32", "n1_3": "i32", "x_3": "*i32", "n0_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n1_0, x_0, stop_1, n0_2, n1_2, x_2, n1_3, x_3, n0_4, x_4):
    v0 = tl.make_tensor_descriptor(x_0, [64, n1_0], [16, 1], [64, 16], padding_option="nan").load([0, 0])
    v14 = v0
    for i1 in tl.range(0, stop_1, 1, num_stages=2, warp_specialize=True):
        v3 = tl.full([16, 8], 7, tl.int32)
        offsets0 = (tl.program_id(0) * 16 + tl.arange(0, 16)).to(tl.int64)
        offsets1 = (tl.arange(0, 8)).to(tl.int64)
        v4 = tl.load(x_2 + i1 * 264 + offsets0[:, None] + offsets1[None, :] * 33, (offsets0[:, None] < n0_2) & (offsets1[None, :] < n1_2), 0)
        v5 = tl.interleave(v3, v4)
        v6 = i1 - v5
        v10 = v6
        for i7 in range(0, 0, 1):
            offsets2 = tl.program_id(0) * 16 + i7 * 32 + tl.arange(0, 16)
            offsets3 = tl.minimum(tl.arange(0, 16), n1_3 - 1)
            v9 = tl.load(x_3 + i1 * 480 + offsets2[:, None] * 15 + offsets3[None, :], cache_modifier=".cg")
            v10 = v9
        v11 = v10.to(tl.float16)
        v12 = tl.dot(v14, v11, out_dtype=tl.float16)
        v13 = v14 + v12
        v14 = v13
    tl.atomic_add(x_4 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v14, tl.arange(0, 64)[:, None] < n0_4, sem="acq_rel", scope="gpu")


SPEC = "6968c128:eJy1ljFv3DYUxynnkjiOE9_azUbRqUBxZxst0MlT1y7pkoWgKUonRCJVkrKdTHY6FWiLk84-tFuDk6yz68BtUKDoJlCzv4LRb-KSupN8MZymdVLcoCeKoh7f__d_vG8fPfriq8ePFyzwhHBKfAC-_Dh7djDGkY0-73Y63x3RKIDbiIeidWxCIZFLhDU2MZZIFHmAdignbvEroWjTJ9AJoRMJj9HyN4GoJ71nBLItwh2fbavMJpuRW4ywj4sjgXvEXjfvvpq-y4njEyyhI58Vv3tUSB4FhEok9XIwYDYp_nBCvSrssUD_eNjzMMRISFEM5izrjP086A-GpzYRmHuhZBz6DNlxApLUCbufJhvt_jn4IGdmASFVvs09KQlVGWc-6RRZoBMVAwBAinZ0cHFxcWRS7yHqdoom7LZyESLsUdfKQ2TbOgCZ6HmOBIeCUEG61uTasTJdLy5BTnb0Z6RINhZzvSlPJ5i0zUMSVp875RGVXkDgdF7ZDExnq5NtfYHMcQSRQo0j2vOoJLY6xD3mYaJSG0k0DpnQBd8imY-4S9SJT5DJDprdgJHOdUQRfZ7SLuzsHwqM9LTFcuStrY52YOenw83IcQivSnXWAqpZriyLoj8cOYzHycOmlDH4PuO6HGQAWtZxSLjwhMlevbxMXm9enVzeknD2joVls5Fyhq65Vz5jIYyoVsWHDsJayOJP2xPI1wxBhDEMIl96cJKvyh0fVTKeGlChCAn2kK-5K0_MSwYs38OByjHi3CM22Ds0H4fdugYtZWoQD5LESkzUT-aaXf44HGOmSURUxsmt6nHSnu_vZVvIj8iLz3b7w3QCWat5eA4-uoIWqC5r6SYSZELZfrvGbB-8xtll2AUZ4zbhiQXeAlzHqsG7CtzKfAOctTIBbl9_-Mya_4_MlW9gLhOBlmUCXHkUUV14l-pJxmRmt03VVY6E0HYW6lT2OIvcHjTLuVrAw-nCKWfbQmXEdkknDZB4UoXdKnyJWRBGehY0dyo1rxSp4_m-ypjsEf6i801KO3C1FnWlAtuw3gzN16yv1qyb-7PWsprsolSG82OTDNfW2SJxcnsqaju51drVWo9FtCm5RjJO7jSPrNt7uXhKGX0aFLu1URbqx_GdH2qfAK2T6WZYHesa67FIZ6Vu5h0145jifTlGvcExu8Ycd6fmmG92VqN_rx7R6H_4T-ibcB1MHHBgHLBcWeDAWABc22utqQeAdeOmu7zUeGBp2nQPKg_89b4ar-aQ1k33Gg-UN_NAN8M-CsLryB99gt2qj6_VbC_VbK-9xvbdXVUlV7Xw-N4wNadlnNyf9jet4YLBemQzPbrYdL1k7v7eLxqbSGODpM7XzNFVj5MHM3MWZ7GPHwyPkWSBPpH1xH788Bws1yiU_-aAvdS_W7y76Bvt__OkzaeWuUbztyo8Fj2tj6-jmU53ReSRIEGO8Nf6H5GfCcxCMnLD6LlpcOu14hu14utXT-6yTq9Svf83xdtPjg=="
