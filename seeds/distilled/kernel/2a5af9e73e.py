import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "n0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "x_2": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(step_0, stop_0, n0_1, n1_1, x_1, x_2):
    v0 = tl.full([1], 0.0, tl.float16)
    v6 = v0
    address0 = x_1
    for i1 in tl.range(0, stop_0, step_0, warp_specialize=True, disallow_acc_multi_buffer=True, disable_licm=True):
        v3 = tl.make_tensor_descriptor(address0, [n0_1, n1_1], [8, 1], [1, 128], padding_option="nan").load([tl.program_id(0), 0])
        v4 = tl.min(v3, 1).to(tl.float16)
        v5 = tl.minimum(v6, v4)
        v6 = v5
        address0 = address0 + step_0 * 16
    offsets1 = tl.program_id(0) + tl.arange(0, 1)
    tl.store(x_2 + offsets1, v6)


SPEC = "e9be806d:eJyFlDFv3DYUx6mLHQSdOrf9AJ2KOyfokKlTty5FumQhaOpJIiyRAknZRpbGzVSgBU5SekDnO53uDBtuggBBN4Fam6-Q75HJfbw72U47BALEp0c-vvf-P1K_Pnny_U9Pn34WkCPQElJCHn_x4w9_rHgRsseTg_Fva1lk9ITp3Dw496axLAazv_I2t8x0bcZOpYa4-wskO0yBRjmNCiOUdK8Mk8KKZ0DVMegoVSeuCeGwiLs5T3m3NjyB8JGPfb2L1RClwC2N7LPujZDG6iIDaZnF7WimQljEuOfbKMc3TVSGj84TwSlnxpquHgXBu68_1NN6tuIKw5m0ZUWqRZRPvi2D6VlzzNIC5uNvxs-ns3mkdFndH2ZL8nujmYyhJnvBeQ7aCGMxubvUhbQiA9-7tu7i9hPyflXIREgL4V2_yvs7YnWvU6VyWkit0pRGjFulu79DYViKklDGOc2K1Ap6WEQR6L6NUmYxs7vyulOTAxcsRRn7Cx_kdUoFz_qWM60FhOSXpS-Fjl8uDWcp00E_Fw8Plr6OW-fexlnWVRVU3ppWo6HzenYVguFa5FgZTRULy-redrIK_nk-fU--apXX21jXnmixKa7BbmBMNsPDxSEz0GSI2bwMCCELdooWub6-Xnv0Cco6Jjfm5OfW5IwLGQdtzsIQDdKYRESWLA1IA5NgO46DZqM5aeHUozDVKGjxUAgst3rgJyHHNIR8fjWIv1vYX93S2Cx3Fyc4UBVFBqxxN9j6JU-U4OAWIbNslSuDJ_YYGlQsht637Vtzg9b9RQrMF0x9h2SO5c8lky8Wckwng9Qj5wVeyMmtK9i45qd08udyi3kj73fuJmPvum46O9cQFhxoJmRZ7d0czXsv1keAiEORGYfiChMseYGAM4cHucXVIiuystofIqrR3tllrlXOYmaBYom4sNyfoWRKw7S8_558OaDsB5QbfnWww1eTu_S6RukQdEk-ge5_yMrRQKzcAasR2H95uU_w-ogS_kQw0xaRWxcSL0cs8Qa2zBj8X-BmNtGqiBPqEceg3XJ3R1cmQfFTtC65yvICfTRj5sgt_ILuDAEdfARo1G-T9T3Smf4L7rZBEQ=="
