import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "*i1", "stop_2": "i32", "x_3": "*i1", "x_4": "*i1", "n0_5": "i32", "n1_5": "i32", "x_5": "*i1", "x_6": "*fp32", "x_7": "*fp32", "n0_8": "i32", "x_8": "*i64", "x_9": "*i64", "x_10": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "n0_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}, "x_10": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 32, "num_stages": 5, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, x_1, stop_2, x_3, x_4, n0_5, n1_5, x_5, x_6, x_7, n0_8, x_8, x_9, x_10):
    offsets4 = tl.program_id(2) * 128 + tl.arange(0, 128)
    address5 = x_6 + tl.arange(0, 8)[:, None] * 256 + offsets4[None, :]
    for i0_constant in tl.static_range(0, 3, 1):
        i0 = i0_constant
        v1 = tl.load(x_0 + tl.program_id(2) + i0 * 2)
        offsets0 = tl.program_id(2) * 64 + tl.arange(0, 64)
        v2 = tl.load(x_1 + 16 + i0 * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets0[None, :])
        v9, v10 = v1, v2
        for i3 in tl.range(0, stop_2, 1, flatten=True):
            v6 = tl.load(x_3 + tl.program_id(0) + tl.program_id(2) * 2 + i3 * 4)
            offsets1 = tl.program_id(0) * 64 + tl.arange(0, 64)
            offsets2 = (tl.arange(0, 64)) % 63
            v7 = tl.load(x_4 + tl.program_id(2) * 8064 + i3 * 16128 + offsets1[:, None] * 63 + offsets2[None, :], eviction_policy="evict_first")
            offsets3 = i0 * 64 + tl.arange(0, 64)
            v8 = tl.load(x_5 + tl.program_id(0) * 8128 + i3 * 16256 + tl.arange(0, 64)[:, None] + offsets3[None, :] * 64, (tl.arange(0, 64)[:, None] < n0_5) & (offsets3[None, :] < n1_5), v7, eviction_policy="evict_last")
            v9, v10 = v6, v8
        v11 = tl.load(address5)
        v12 = tl.reduce(v11, 1, combine_min)
        v13 = tl.minimum(v12, v12, tl.PropagateNan.ALL)
        offsets6 = i0 * 8 + tl.arange(0, 8)
        tl.store(x_7 + tl.program_id(0) * 24 + tl.program_id(2) * 48 + offsets6, v13, v9)
        address5 = address5 + 2048
    offsets7 = (tl.program_id(2) * 64 + tl.arange(0, 64)) % n0_8
    v14 = tl.load(x_8 + tl.program_id(0) * 127 + offsets7)
    offsets8 = tl.max_contiguous(tl.multiple_of(tl.program_id(2) * 64 + tl.arange(0, 64), 64), 64)
    tl.store(x_9 + tl.program_id(0) * 128 + offsets8, v14)
    index9 = tl.program_id(0) * 64 + tl.arange(0, 64) + -32
    v15 = index9.to(tl.int64)
    offsets10 = (tl.arange(0, 64) * -1 & 63)
    tl.atomic_xchg(x_10 + tl.program_id(0) * 64 + tl.program_id(2) * 128 + offsets10, v15, sem="acq_rel")


SPEC = "d0ebb777:eJy1l71v20YYxo_Ol_KdMUCLxkWHZpRsJ027WF26F0iWLJczeaQO4VfvjpGbxXKCoihQFCIVp-jSoaYk20mQNChQdCPI1eqfEPTP6FDUvRNJiZKl2LJTCRCPFD-Oz-95n5f87vbtL-7cvXtOAfcxtbEJwLfX7_y8saV6GvqsUi5_v217Fqwj6rL5HTlkHBmYndqSY5UjdrJroVWbYiN6hW20YmKou1D3GHHs5FeGbMLJQwydB5jqplOP2xpe8YxoUzXVaJupNawtyWNfZ8dSrJtY5VDnD6PfiM049Sxsc8TF6aDlaDg0xDl_113xC2uOJb7UrREVqohxFrXmlLne9S9bzY2nm7pDm81HbYpsA7fACaXD5GnUpOG3_AAEm2Rxofnj09B0kOYHSvALqTSbb8B73TolnGM7blPHxOWov1gIVxDD_eFiOrTEHbEnQHxCtCpGe-LTdqiGabPLXKQS21C6LtI0MQBtViM6FwuOKAddvCrOz5nYkVOiYdYUf2BXnk2Ze0k9mxMLw2ynZLAh2zl-XhcL6Og6w5zFHbXmEBXHoYY4CnVi47aJqIGTbc9GJjFsrMVdoZ2cdNxVEaVEbkGMCWFZ_JLXqOMZNUhsjg1M4xeqY7kexxq0ELsfhzXxR7S-uQrLP3VWPF3HVAh1Ou5fKYmjqJkrOCcVDKpVoeGHkzVUJulXHein7G1Ll9QEr3I0GFaiVNUAKNN0vdJh2Ga4oqTLspLqfCXXOajuNnKpg92GMlAb9ObBsfRuMwuZZip4fETBO1JhsUdInTqbLn-lIH_v3pU4vXSSSALS6kFwtm_h4FzGIVDmfsjNX1J2xM2IsSemGu-4mDLC5O3GL4Z3KySLnw9XsVtcc9xky7OzqRZyIHptOo4LPVugNaGOVO7Q6A-NMDE5pw6RqkLLMzmB6eTjrm4i6YzkpYwUyFysEqHaQxw_lwfJCDCJag2EU9Y78uJw4UmHqUjMvpTIwvVbreBEWsLByfS-T2X33coNeTov6ffH7Dis5WJZpyZdKrhzAwzKe2PvHdT3hgLmwMkZDZeMGk6TDj-e4aZabLFgsfk4vVRqsEzRM8MS_2hMU3AYPatDPYHUc2K9KwfWO5hc7wPdRY0vD-p9OSt3AbN3rQF6y_sqPn6XFZ_MXPFtrBm4EtYpcieReYYfENkPCWVcQloqQPoTKH-DkSTIQJUyUP6ZN-Dj6e5PES0qE51fHTq_mMxgSOrzjJQCDiBVVnJi46SqawNQSjUD1bsWyWhebswazcOAOgyy5Ogh3UdWDiWkjJ4cTqK3k9IzxcOJ6JiCUlf-QsTB49Auwxt5qlX7qRbaleGmtf4mQfzGKPF_cuKxJB6cLuXQzweh7i4uBKXdxow9eLdx_CZ8YFGWetInGWwxLrbh0v9blAPCybHb8M0cRl_r3tXR8tuhWPNUDC1i-8GFlIdf8s8_3r6PsQs1YrFYKE2Y0lE90despNF82hV7E8uz_OBifkRw4cL6C5c6LjIQx9BGttxRCOZQ3Awunn0D5nO8ydt6Ghg-ppYGj6mgQDjF6h9cwGM0_as5Sj_neBWUj_kwdUBvmyVat1hNUDLFaJRk8mpkVRSiMmT7yQjbe0mhAw6S9ZJ46Li55MsW-MH0YM10b4kU7cveGlFdObLqa-Oqt9bAzKIfIiZHXh5mC8VpfSx6JAPv1r50u5WLLnXd_Tcvp_6bRWZ4_1LhGW6_398u9tEtPnxpGKgtgvJguZNDenwmkZNpji5k06dFKUXC5gZOtSS2hlf94HJu4G_6QQQ66Tz_2ln5GorEMSiyki7FLkZcpFRGWITPMyTiSrxnr6o1o-lfLth_WgLlVEBOZe9dUKnug1IV_etY7SMU-com5M7hUybpZqO9MTibDFtdpH4FKTbbTHVcHK2H4mWuPI6qP4c0av4Dh57XEQ=="
