import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 16, "num_stages": 3, "maxnreg": 232, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0):
    index0 = tl.program_id(0) * 4 + tl.arange(0, 4) + -64
    v0 = tl.broadcast_to(index0[None, :, None].to(tl.uint8), [64, 4, 32])
    v1 = v0 % 32
    tl.store(x_0 + v1, (v1 & 127).to(tl.int64))


SPEC = "62b768ff:eJw1kLFuE0EQhu9CioiKR8gbkCJCQEXFE4QmirSZu509r3y3e5rZJXaqgJQiSXO2RSRa4vPFkSIFhES78rVE4jF4DNYGNM1oZv7v1_wXBwdv3x0ePk2TIZLBMkme89H8U5d7Ca9f7V0tja_ECVDNz-7WLTsokJ_crvvcAYeugpEhLH7-fkADWYlC1UJ51tb0XxmMdvoUhX2PpEp7ElqJmS_CkvMByv2oC9_-yQhVibkTyp2G79qwI1-hceAiSVRWYvih6ggUA1vFonqgc5EDOw6zra308fF41syuW20kjibTZPrFv5y92d5tzucw0pwurFKM7le4y8aiJlsQVH1HWCO4uB1o41CuzprrRfQS2XgyTf8jJsnHrtQOCcrdW6sEgSmwj6f3GzOUMRVL2EzSy1a6cY03-sX-ogIeRuJ9fDQfssisN5JXDyAlr1Ok-Kkmdqu5BAcxFsPYlkCRvPQGSl2YqG43l8mcY4g73YYRpx9uRmLv8yLzSiGtzXb6v4B-FULT_AFb486Z"
