import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e4b15", "x_2": "*fp8e4b15", "x_3": "tensordesc<fp32[64, 16]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [64, 95], [96, 1], [64, 32])
    descriptor1 = tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 1536, [96, 16], [16, 1], [32, 16])
    for i1 in tl.range(0, stop_0, 1, num_stages=2, loop_unroll_factor=1, warp_specialize=True):
        v3 = descriptor0.load([0, i1 * 32])
        v4 = descriptor1.load([i1 * 32, 0])
        v5 = tl.dot(v3, v4, v6)
        v6 = v5
    x_3.store([0, tl.program_id(0) * 16], v6)


SPEC = "efb45062:eJyt0z9v00AUAPBz01YIMWRAAoklnwAlLUjA1Am-QFnKcL3Yz8kJ5866O7dVp3ZCLMixSyXmxHFbglLYgAHrPPcr9KuEu6RJW1ExVJ3uWffvvd_zfVxff_12Y-O-g96DYBAg9Obdo9-fczfyyKuX9Q_HLOrgbSJCuXhiQ6lIC2RxZGNXEVnkHbLDBLSKU2CkGQD2Q-xHknKmv0vCqKK7gPkWCD_g2zrzoBm1inTBcc5-_Unj9PDI5cwcylQ3QUnfD1dXkrVqvJ9tkSCCXv1pfS8-7PlcdJPl-XQXfcoEYS1IUcUZmN2KuvokBCGpVMCU_iYipmgHbLpC6eHlJ4RXv3hYHkWsTZkCT1-pb-FHwHmIIyZ4EGCfuIoL56dHJQlMFZi4Lu5EgaK4Gfk-CJ37AVHmZj2yVFiG4FISmMrLod1kWQLqdnTuEiEoeGh_YC_H9YOBdElARKXs0dWVbpokTmKjOFmYV5sejjyQrqChyQIHnHjdpJIc-eELeNZsPE_WavE5epJzhttcKp1vCzrJJTPJQ72YDKtO1jFNkAcIoVqf7JhoPB47x7YxbSNZL-Zhw8llSFzKWk4eEs8zAcpkm_oKDSQwCQ1nOtadbMKLctix6jJZw7lUgppsk007CeHkQjSaiV8s1KPLFkyW6-G2GTD3fQlmeuC2OXVB9z2iSCY7Rj0zSC3QtsomkTCX1MMAiM0R26JQz2Tc3wXB93s7uPFlMO3P3OrsMdLT88qyKOIbYBevwNaq_4Pt2zymuOgmXHQjbnFr3M3qHLc6wz1bvgVveUe8K__yPrjO2_O4edZLl39yZXFh_6t5PZF5PUSBLPfi7tLh6ZUumGchIO4un6OHM_hyBl9O4S9-5bSK0AQ7dcbjO7Zeq82taxfWqYG-DufZvRdw15mszupMZ1L82T1UTjeUZWqON8cajyKO_wIzdVyr"
