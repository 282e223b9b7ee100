import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v6 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.full([64, 16], 0.0, tl.float32)
        offsets0 = i1 * 16 + tl.arange(0, 16)
        v4 = tl.load(x_0 + tl.arange(0, 16)[:, None] * 32 + offsets0[None, :])
        v5 = tl.dot(v3, v4, input_precision="tf32")
        v6 = v5
    tl.store(x_1 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v6)


SPEC = "7d173bba:eJy1kzFP3DAUgB04OnS6sQNS-QXVwU3txNRfQBcWy5e85CwcO7Id7tQJulQdkHJJi9T5kgtHQdd26xY5c_8Cf4U6OThAAlUdOuVZz_Z7_r6XT3t7b9_t7z930AFIDgyhzc6Lky-lG3vkzevexzmPQzwiMlKd8yZUmgSgqrMmdjVRVRmSMZcQVN-BkwED7EfYjxUVvP6hCKeavgcsDkH6TIxM4cEgDqrMcRyUJdnpmSu4vZLrSYrS3I_6O-luNzkuDgmLYdp71TtKTqe-kJP02So9QSeFJDyADK05M3taU9ecRyAVVRq4Npcy5pqG0DQrtbm4W0J0fyUic_9NP5kQEY65FIxhn7hayOqXRxVhtnNMXBeHMdMUD2LfB2lKnxFt65lFgwerCFxKmH1tfdEcalAw6oamdImUFDx0NMnS1EmntL-TpGur5zyAsP4UhJwJ4k3Szk2-202u0MtyJGnbQmF7hr5ThBa0-owQ6uZkbKPr62tn3sAfWl69ahVuV4WQHsgUOaWKiEt54JQR8TwboEINqa_RTAFXsO0svz2naGmiEsYNZJV2t0qlJfVApVtNEqK2MlrcAr7ZWC_uiLfbzcXIfrDwfQVamZk7FNQFk3tEk9ynHApGZABmHnPLM-DgmVJwPCAK6luYpiRKxaG9bKGHUsTBEFOuIbBeZsMm8kwuxUiZS1eEUWzXOCTqwORNsjqejnHv62wpsgX6ew2ZtnZdV5UdOU9YGRsrGel658M8ktZwM9i59vs73-xAxHYgiLZNHCWTjVPLQEhIJs-u0OatmXqpJLNcWiOZNfK_hOx2V0K6N0KyR3yYf_Fh_1db6xEhf8V_poYWL7PRkwq2HyrooHpZrnWQ_AHnQwIP"
