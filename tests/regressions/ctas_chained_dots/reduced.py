import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([64, 16], 0.0, tl.float16)
    v1 = tl.full([16, 16], 0.0, tl.float16)
    v2 = tl.dot(v0, v1)
    v3 = tl.full([16, 64], 0.0, tl.float16)
    v4 = v2.to(tl.float16)
    v5 = tl.dot(v4, v3)
    tl.store(x_0 + tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :], v5)


SPEC = "663a49b2:eJxlkc1u00AUhcdtumGVB-AZkAMSC1ZZ8QRl0411Y1_bo9ozZu5ME7FAZIXYOYkoYp04TvhR4Q0sZ80r8Crhuk0jKKs5mnPmfDN3Ppyfv3x1cfHIE5doFGZCvBXXrz9uQhfBi4Hvv98qlwdjMAX1vnSSLCRIzabToQXq1TlMlMGk-YEKRhkGcRHEjqRWu58ESlr5BgN9hSbO9LitIhy5pFl4nicW5afrTagVVyo7m4v5Ki4Gz-fDfjmtriBzuPSf-O_KvzPeIdN_mFlGmu2Tzn72lCvmwpt-hTB0ucvAIrX_9pze9wwf9KxCIPZ7x7vMTqYbo52KpEqaI-jsHjSc907_A1VktcFydvZbPK7HRlqLalflPARaCCFWMGGx3--33VhSUInfHOWgqbSJ0PADaiogZKxXFxB1fFFRKmMr1oSKcODdrb7HPDBW1DhhkCW-VU3WyAhZdiYWt9wb45SVOQaHXHvcOKTbb2NeAh3HhGyvw1TLENtVBBb445hVZWASbLdOQSYThVFbA5HL-eyNTXlOSRpIZTFB067TTkXthlIXxxmr76HOC8d7QQ502a66QDNdTgL_83rEGTS3U_3VF7s73G7XNGX5B_8QJB0="
