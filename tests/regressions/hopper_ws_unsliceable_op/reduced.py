import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([16, 128], 0.0, tl.float32)
    v7 = v0
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = tl.load(x_0 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v4 = tl.full([16, 128], 0.0, tl.float16)
        v5 = tl.dot(v3, v4)
        v6 = tl.dot(v7, v5, input_precision="tf32")
        v7 = v6
    tl.store(x_1 + tl.arange(0, 16)[:, None] * 128 + tl.arange(0, 128)[None, :], v7)


SPEC = "ccb4fc12:eJy1k01u00AUgMf9ocCqB0DiBig_EhIcgBO0m25GE_vZGXU8Y82Mm4hVygYhhOTYJRLrxHFTWgXYsbMm23CFXgXGSZpEqIgFwhu_yZvxe_N9L--Ojl4dn5w8dtApSA4MoeNHzvuPhRt75OWL2tsJj0PcITJSe1dVqDQJQJWXVexqosoiJF0uISi_ACctBtiPsB8rKvjsqyKcavoasDgD6TPRMbkHrTgoM8dxUJZkg0tXcPtJrvspSkd-1Gykh_Necp6fERbDsPas1ksGQ1_IfnqwyffRh1wSHkCGdpyxPa-pa64ikIoqDVybGxlzTUOo2pXaXG-WEG2vRGS2b_WNCRHhmEvBGPaJq4Usv3tUEWZ7x8R1cRgzTXEr9n2QpvAZ0baemVaAsIrApYTZ-86uq0MVDEbd0BQukZKCh3r9LE2ddEibjSTd2dznYjBignj9dLf6rf48nfcOk1v0tOhIuiiQ246gWeahBakukH1GpGujn_aZVHDblkatXIf1MhfSA5kip1ARcSkPnCIinmcDlKs29TUaK-AK6s7yXXPyBStUQLdCqKoeCqUl9UClh1UWomXp6R2_1U4z3QBdbDfXHfvCwvcV2PTYbQvqghl5RJNchZZmzogMwExibnkFHDxTCI5bRMEalimIUnFovzbVbSnioI0p1xBY7uN2FXlmJEVHmRtXhFFs1zgk6tSMqmR5Puzi2qfxUtSC6Y-HyCyLz2ZlmWxP3t6K-j2T5wmb31-ZmvfmvXR37_yznYTYTgLRtrv1rgcbn-nO_ptJJO04VP-Dkfabjd_O9B8MLFEhIekf3KInd6JnS8PZneDsP_q1fa79znsrwdk_-_Wqavf4_avNS9W2tpiN_mi0vmW02bBGZ8tyC6PJL8xGIDE="
