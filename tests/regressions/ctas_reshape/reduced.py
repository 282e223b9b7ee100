import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32", "x_1": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 2)[:, None] + tl.arange(0, 1)[None, :])
    v1 = tl.reshape(v0, [2])
    tl.store(x_1 + tl.arange(0, 2), v1)


SPEC = "ffa7843b:eJytkMFu1DAQhu1VTzwC4iF24QQ3Ln2Ccukl8saTxGpiRx6brDiVE-KWZMVKnJusuwhUeIPIeQ3UV1mc3bYSQoCEOPmzZ8a_5nt_dnb66vz8ESUXoCXkhJy-_O4-uNhy9uL5_N1O2iKqmC7x5NOEaFgKOFxPHBuGJ65gK6khHb6CZMscoqSMEotCyfEbMimMeAOReg06yVU19ByWNh3WlFKyrtebLleMNy1pr8Szp-2M1rfkiau0MAak74swh2tCSMdWAfb7_W76KWMynQ8PuBh6pTnollCHJYuFTKkrGecBSI-ZSAzZIkiEBT2ec9qHPbQhDlYhyGBIdmi04IAtnYpQHnJvtJVGFBDd9fmHh7tu_7kKR6SSBCGUt3GmRAy-48ywHguW533OdAp-ZyXLRSqBe8cQbRFmb0ymlU2zSEgDKWi_zSbivtOqQv8lVkVpwz0qGF74bioOb69W0fzjdmmTBPQkbeaPOeM4DPXGacCMldC09KC0mTXk8rLehJWUhrqht-Txvd_xz36PUhvyF6e_uGxm9yqb_2aST0n_YvIas2AqD_Rbm4ufbI7HrIPN-gemWF7o"
