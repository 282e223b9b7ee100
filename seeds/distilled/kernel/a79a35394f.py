import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "tensordesc<fp16[16, 32]>", "x_1": "tensordesc<fp16[16, 32]>"}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = x_0.load([0, 0])
    v1 = v0.to(tl.float32)
    v2 = tl.max(v1, 1)
    v3 = tl.expand_dims(v2, 1)
    v4 = v1 - v3
    v5 = tl.exp(v4)
    v6 = tl.sum(v5, 1)
    v7 = tl.expand_dims(v6, 1)
    v8 = tl.fdiv(v5, v7, ieee_rounding=True)
    v9 = v8.to(tl.float16)
    x_1.store([tl.program_id(1) * 16, 0], v9)


SPEC = "b42a8d08:eJydkk9v0zAYxp1t3R8u7AD3cuPYApoQH4BPMCS0S-TGb1priR3ZztbttAEXONWpNoE4oSXNOpAYCIkjUXreV9jX4FjslqWd2C4oh7yy_T7P49e_t5ubz19sbd1x0DYIBgFC7z_9WjrKvZjgZ08b74YsDt1dLCK5emZLqXAbZC0PcZcJaBfnwHArANePXD-WlLPRN4kZVXQfXL4Dwg_4bpkRaMXtYii9DpAntu373zYBfgCecn21X_ygTCoRh8AUVkbJDTmB4qcfGUG3w0PziahDPdfDUsmi7yw6Fxu_-72Px18JSE_QSHHhBhwTnaAk9aPmRrJe712i-zm3AlKN8l1BlQJWZoIH0Cyy0GSUfYRQirumGI_HQ5u6g1m74VRlc5zLCHuUtZ08woSYAmWyQ32FBhKYhKYz_TeczAxIKJRD19gomdx9kJtLURMweWg3IZrYDbwOpx6UKcEKZzLEQZAFWLSh_BIAtgauDYROjF26D4IfnnTdxodBK_Z9EJO7XSy8LKedo1Hf-Bh9c92id5za-ejEsSN4_MisaXRw0Ds-E0BiD1zzcjpZmG7qde28Hm4DRC6hoSzNFKh0Bl4sFQ9L0_QZuhFmZLKrk8UrSUcvvJqezeUe42wvLMzhUxm3lMCeMV-qzBNn8XD-0IlR1EltFm5pPpyMQ50sV-Fqb24NN695PeXKLOXyDSlTn9AdnazOEtZWqoQpBYCDaoZrFUZ69fBU8JjZp7Eq53PImTwCenrtEt37h7TRlDR0Rdr6FWlojjQ0I634b9Ia9Yq0-q2kEdt7I2kWsOZ1wJbRaNpgAWvUjewEsN4fQnvKBA=="
