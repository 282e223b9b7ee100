import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i32", "x_0": "*i32", "x_1": "*i8", "n0_2": "constexpr", "x_2": "*i8", "x_3": "*fp64", "x_4": "*i1", "x_5": "tensordesc<fp64[4, 4, 4, 4]>", "y_5": "tensordesc<fp64[4, 4, 4, 4]>", "step_6": "constexpr", "stop_6": "i32", "n1_7": "i32", "x_7": "*fp32", "x_8": "*fp64", "x_9": "*fp64"}
CONSTEXPRS = {"n0_2": 1, "step_6": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_8": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": False, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def combine_sum_sum(a, a2, b, b2):
    return a + b, a2 + b2


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(n0_0, stride0_0, x_0, x_1, n0_2, x_2, x_3, x_4, x_5, y_5, step_6, stop_6, n1_7, x_7, x_8, x_9):
    v0 = tl.load(x_0 + tl.arange(0, 4) * stride0_0, tl.arange(0, 4) < n0_0, 0)
    offsets0 = tl.program_id(0) * 4 + (v0 & 3)
    v1 = tl.load(x_1 + offsets0)
    v2 = v1 >> 3
    v3 = tl.cumsum(v2, 0, reverse=True).to(tl.int8)
    tl.store(x_2 + 1 + tl.program_id(0) + tl.arange(0, 4), v3, tl.arange(0, 4) < n0_2)
    v4 = x_3 + tl.arange(0, 4)[:, None, None, None] * 64 + tl.arange(0, 4)[None, :, None, None] * 16 + tl.arange(0, 4)[None, None, :, None] * 4 + tl.arange(0, 4)[None, None, None, :] * 1
    v5 = tl.load(v4)
    v6 = tl.floor(v5)
    v7 = tl.load(x_4 + tl.program_id(0))
    if v7:
        address1 = x_5
    else:
        address1 = y_5
    v8 = address1.load([0, 0, 0, 0])
    v9, v10 = tl.reduce((v6, v8), 3, combine_sum_sum)
    v11 = tl.max(v9, 0)
    v19 = v11
    for i12 in tl.range(0, stop_6, step_6, num_stages=1, flatten=True):
        offsets2 = (tl.arange(0, 4)) % n1_7
        v14 = tl.load(x_7 + 3 + i12 * 192 + tl.arange(0, 4)[:, None, None] * -1 + offsets2[None, :, None] * 4 + tl.arange(0, 16)[None, None, :] * 12, cache_modifier=".ca")
        v15 = v14.to(tl.float64)
        v16 = tl.reduce(v15, 2, combine_max)
        v17 = tl.flip(v16, 1)
        offsets3 = i12 * 4 + tl.arange(0, 4)
        offsets4 = tl.program_id(0) * 4 + tl.arange(0, 4)
        address5 = x_8 + 352 + tl.arange(0, 4)[:, None, None] * 8 + offsets3[None, :, None] * -32 + offsets4[None, None, :]
        for i18 in tl.range(0, 5, 1, loop_unroll_factor=1, flatten=True):
            tl.store(address5, v9, offsets4[None, None, :] < 8)
            address5 = address5 + 384
        v19 = v17
    tl.atomic_min(x_9 + tl.arange(0, 4)[:, None] * 5 + tl.arange(0, 4)[None, :], v19, scope="sys")


SPEC = "d6a623a7:eJy1V7tv20YYP0py4zyaOA2KLm2zdOoQSHKeHYpMnTqmS5brmTxKh1AkcUdGdibHyRKgKEjKDtClQKoHbdep2yBLN4FEt_pfMLoU6H-hfseHRMl2HOfhwTwej3cff4_v-_Tkzp1vvrt794yC7lFuUgOhl7X_rmxsN5n9VUNfvnWt-mTLdFu4TbgtKttyKBzSoEL5nZpkyaBYt7HuCmaZ0R-CmMxhDyi27lOuG1Y76mt0yW0Md9rkPhXYphxTd_iyRRzOljEzhcOxaZn3NNYaviAGvIF1wxVNrFHT4q34uVCbVHPhlCYznWGnpCh73_7V8X5-2jMsovkBCrpsse5XvH10OWxz5jjUjPrcMmh12G9BGKKDEOqRZRiMRqMtGViTmI3qv32La5T7KBQ2UZnZKIU20TQYoL5oMt1BA0FNQatKH76XOyiky7C3I_zLIUTNNCr8EjyidnLCLndNh7UozlbF44lscbzThgu2dF1QR0Sbrim_iGrRQG1aTKVRTyMOAbjgzL5BeINGW65JDNYwYVFIhHBbVES7TpNbbqOJ5csNyqNBtk2PW20R9anWoNVei4h7z1WrZbvwCMu7qJcA2NOZYUR9y2lS_qz6qGdWcXV9IFQCJ16OJZRbabyF-VIy313G1Z8GS66uUy7vv47SWON4OPRyNpTgF3bTr_hoH306wwbK2KjkbKAiG8NZNpTXZWN-zIZyNBvRLBvRNBvTHIgWKPGNOYhD-R8TBx3KwEMAspYDCWjNR-l5KY6_JR-LOWs0Hby04gelDFFlLTSYQzkxypuWjjmARqNV7-kmcGRiiMsPytnS0iMAmAkUcgrwAkMD1RWO1ZLLASKLU88v76PPcoLilKDeEgHlvcoy5eNIUqZJUsYkKQdIUl7DMtF7tsymaAILBoyOs82aNEo9N4SSG6Je4LEcF_0Q2pY8g_tBJeh_qdvXr65X4M97vO0AdcK2hJSLDB8caWbRx4XopUwW8-17coO9ZyhKFseRPOFXYILCM2qq1A_mgt74EL-yNtAYp6oTDeQ3wG6SeUjHFsTzQXHl3Orq2LunQD41D_LoJzPOPUoYqRq8Ix0741Qv14D35hJ4S-KPNOTVCZG10lRi24UgVM5ssA1OcZovAnhqH30eWiZuWsKJT1R_0HhYG46H9clwcXhMKlzM3FbPrjXliBSZRJqDv357oVJIlBmg8VZ6lVnrYA4cyBm8kogvTKbwSrQLb8B5kKRwG4oJjSQMUinRjkGJDBfLj0ZdCL73gHJrDXC-Nq1oBY2TXyeJMokuGQ27K4esTvV_cDHYgUObAB9gE8aD4HTKUQeeBWcK4w_mH2_do9TG0G-IKEmT5b7OuHC6IBnAT7VMTQ7BFtvZji2y7Adn000CoPz0o9ktUCHBdnVpskuT5Wd_7CfJuoPKQJBDHKZG29AHCSYkO9HzieKBtGhnckvteJLyCvOWHRfbsBfgaxu7JmjOwDpRQanDPzUm0m6KqCpuuYbDcAplFOoGSbL-ruzosLCpysA5D4A3-ZJs6AymtqJQJZwzqqG1gQwFX5_OfgMZx2SynEz6nSA4lzRkXvDhGIKNPMOcl1OLdWBiAdLMFwfsIi-LhWyzjnLrrI-mvDNxSU0peCdNSNAjHttFjKYtU88sU84t06mUF3LHdEaVc6lhZDx_D9932cpsFOcEnKz3q_XanNiHJbruFZVAHavhG9OkgS1vFIy2WN8r3Z7u7VQiHD-4MPbRgn9-ddYgCxPFXzhgkFJmkFhWG91gth9cnKxfeJgsUjL3eN4PuWPmFCiXDMYuRPvarpn2SlTwyvAQryjvwCurfscPPkqF7497rNMFjWc9VinVuJJcrhakvgFtcSXV-kZpNFIOF3uhUKBM7AoqHSP2-rguZKIfpWLfU76fyP3cuI3uzP-T1YcNab89ZfXtmuljZD7OM_GJ-7X60f2arOk3p6vHqdVig-b5F59uE5AkA8qZ6fmXZCGfJuvV9btIS8pFgJQDVChTVBxZooNJgQ7m3tXvmDDT68Hm8iRQz-DbFbQ17AvVsmlXrAgJ9K0poD-O83OTPtX7Hz-rKvc="
