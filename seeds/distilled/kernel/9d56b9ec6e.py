import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "i32", "n1_0": "i32", "x_0": "*fp32", "x_1": "*fp16"}
ATTRS = {"n1_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(n0_0, n1_0, x_0, x_1):
    v0 = tl.full([16, 32, 32], -3, tl.int32)
    v1 = v0.to(tl.float32, bitcast=True)
    tl.make_tensor_descriptor(x_0, [1, 1, n0_0, n1_0, 32], [23296, 23296, 1552, 48, 1], [1, 1, 16, 32, 32]).store([0, 0, 0, 0, 0], tl.reshape(v1, [1, 1, 16, 32, 32]))
    tl.store(x_1 + 64 + v0, (v0 & 127).to(tl.float16))


SPEC = "65d7de7c:eJxlkr1u1EAQx9dIIESTtHT3Akh3F5GCijQ8QWhCsdrzju3V2WtrZzd3UCWiggLdR4hEm5zPCUlEQJFoLbvOEyDxKmHsSwIScjF_zc7Hf3_eD9vbr17v7Dzx2BCMhpixs-Nf-5_PIpW9CINxr_-8--lUu4SPhMnw8ddGohUh4MOTRvtWYHkJWgxi4EHGA4cq1fV3FFpZ9Q54ugsmiNNRlUsYuLA8H4ldQJ6B4eDKq0RYo8ZcabSG61QPpUrKfJgJf1j-EDE18iB2GHEJOjVJeYF-BNLRskhpW56Nwoz7jiephCPfXbVzXALaCks-2nz5M8jIDo_ShD6TRcrnvkCL5dzzvOtwZz45ODzxU2oV2k5nbHasNvrz9U5nsp_vitjB0bONvclhMVC26ZvOvNkiyFYlU7ZHR5cS0Dcqs6khOqmBydT7zZ4WabMVbVWMjLIWdJ0nxAPnjLGFGJO4ubk5bQhFQodd71722L3slwUSDaVDr8iElCTWc4xUYNkSQSP0vVXs3caul9NFjGUFjGmlxflap1MQFkUm59eP1tsCyFoX34zTViXAb2vr-8RtQ3U-osDTIECwWJ043XAHWS39KFU-VAsprKB_S5vzWJgQqvMYRGOTNzd88H6hu7x7sERf0PFa3bBd6N7fVKdNHY9598ty4IIATAv3-g2rV2PruiwnhxdKSxiDvOPLPubSvs2Ainuby0TgkExd0OPwh8gHqdMSq0vihbylwQNl0Nb_ua1PnRaxCjV1r7i9XCC9262inUHZfbLW-8dab3PrzlhFxiZ_AOz6a5E="
