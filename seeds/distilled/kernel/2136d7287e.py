import triton
import triton.language as tl

TARGET = "cuda:103"
SIGNATURE = {"stop_0": "i32", "x_1": "*i8", "n0_2": "i32", "stride0_2": "i32", "x_2": "*bf16", "stride0_3": "i64", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, n0_2, stride0_2, x_2, stride0_3, x_3):
    v0 = tl.full([64, 64], 0.0, tl.float32)
    v8 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 7168, [112, 64], [64, 1], [16, 64])
    descriptor1 = tl.make_tensor_descriptor(x_2 + tl.program_id(1) * 7104, [n0_2, 64], [stride0_2, 1], [16, 64])
    for i1 in tl.range(1, stop_0, 3, warp_specialize=True):
        v3 = descriptor0.load([i1 * 16, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = v4.to(tl.bfloat16)
        v6 = descriptor1.load([i1 * 16, 0])
        v7 = tl.dot(v5, v6, v8)
        v8 = v7
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 8192, [64, 128], [stride0_3, 1], [64, 64]).store([0, tl.program_id(1) * 64], v8)


SPEC = "6da2f5ad:eJytlM9v2zYUx6mkaYKecthlWAfsLxjsuOiKnQQM2F_QXXohaOrJJiqRGknVaU5OdxrQgyWnBnadJSvZMqQtCgy7CdJhl_hf6L_ikfKPJMiK9lD4wCeKj--970df__r48Y8_PXlyz0FPQXIIEPrhaPDvq1Mae-T7dqvz8ozHIR4QGam9P2yoNOmB2jm1MdVElUVIDrmEXvkaOOkGgP0I-7FigtdvFOFMsyPA4hlIPxCDKvegG_fKKQ1oeaZoH7wHNvftKleCHwDV2NdH5TvGlZZxCFwTba7DofCg_NuPzK24L0Lzk1GfUUyJ0qocb20585-_GI_Gk1MqTCrhOklRmvlR5yB13dFx_owEMUxb37aGo8nUFzJJ9zavE_Qyl4T3YOzsbv8lY65ZCHZaqavzq0eIrj-JqD6NeZ9xDV51TZ7ybSBEhGMuRRBgn1AtZPmPxxQJjAiYUIrDONAMd2PfB1kVfkC0Bl5dWKWxioAyEhjh6nObZJUJGA2rghIpGXjoeGaL49bJTFESELlbT1nnIBmnqZPaaJRubSZ7NbnwQFHJItMFDgTxknQ7_Z09Svfd0Xt0vxBWTqWrYiBZ00Vu2oZW1iUKmrBdNksH5aEBqU4QQvsZOTTRYrFAZxZu30jXKjdhuyxURCjjPaeIiOeZAOWqz3yNZgq4grazXFtO3miMCjg0pbVKI7cw2JlpOXXtS4jUyfy-KYku1sKvjtYXVySahOp8YBYsfF-BVtWM9gWjUGUe0STzGYfcSNWDyk5sh9voWZ0HQGyT2E6Fpqbl7AikOJ4e4vZvsyUlo9j8Eaqai-q6LEeTIgIZxhqS9E6jp7ufbL_IhfRApg4q1HMu-POwNF9bZr_RJN1Js67ffmgP3hma7dtg7q5ONGi-_hCaJY_2FaGPonE-BxrxP2jQ_KvyE9DUN9FcueYmJE64WkKq15Dqj0H6JeMtfLB2gmiccLYse23fbfYNz4M1z0bo-XfDqqlaV5bo1BMG0-7GO-Odu1vHfxq_xsavRJs5hqNkd_L6GjdjRAmjZO89-vIWrvqWk5wlpzFyUYNpvHAWn9lA7uVwg-lyuOI0nn_zKQ66ian-ACbzJ24qr8x0k8qLjfKdtfKXQyP9wwdG-s5Geivv3EX18qbGTaP_AGwZ23M="
