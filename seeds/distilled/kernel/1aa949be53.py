import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*i8", "x_2": "*fp16", "n0_3": "i32", "x_3": "*fp16", "stride0_4": "i32", "x_4": "*fp16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, n0_1, stride0_1, x_1, x_2, n0_3, x_3, stride0_4, x_4):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), loop_unroll_factor=3, flatten=True, disable_licm=True):
        v1 = tl.full([32, 64], -0.25, tl.float32)
        v11 = v1
        descriptor0 = tl.make_tensor_descriptor(x_1 + i0 * 3968, [n0_1, 128], [stride0_1, 1], [32, 32])
        descriptor1 = tl.make_tensor_descriptor(x_2 + i0 * 10256, [128, 64], [80, 1], [32, 64])
        for i2 in tl.range(1, stop_0, 1, num_stages=3, flatten=True, warp_specialize=True):
            v4 = descriptor0.load([0, i2 * 32])
            v5 = descriptor1.load([i2 * 32, 0])
            v6 = tl.sum(v5, 1).to(tl.float16)
            v7 = tl.where((v6 > -32768.0) & (v6 < 32768.0), v6, 0.0).to(tl.int32)
            offsets2 = i0 * 32 + (v7 & 31)
            offsets3 = i2 * 64 + tl.arange(0, 64)
            v8 = tl.load(x_3 + offsets2[:, None] + offsets3[None, :] * 112, offsets2[:, None] < n0_3, 0.0)
            v9 = v4.to(tl.float16)
            v10 = tl.dot(v9, v8, v11)
            v11 = v10
        v12 = v11.to(tl.float16)
        tl.make_tensor_descriptor(x_4 + i0 * 2048, [32, 64], [stride0_4, 1], [32, 64]).store([0, 0], v12)


SPEC = "4f03fd96:eJydlc9v3EQUx8ckbdO0EjkDUvaChIRAmx9FwAHtiTOHcimH0cQer0exPdaMnU172hQulUCyvWkQNyDr3SRNtCWqhLhZ42v2X8iR_4AzvPH-bqJm6a60O2t75r33_bzv22cPH3797aNHywbapsKnLkLnq999_PzEYcGXdXv3iwfVH4_9yMMNIgK5dKKXMiR1KvOX1CdbLsV2gO1IMu4Xf0jis5A9oZjvUGG7vKEyi25F9eK0QXaoxAEVmEb5K4-Egu1i5stQYJ_72xbzVs6JCzuw7UbSwRb1ufDyM2k61IogisP8MH_RqAfYjLDHLZq_KrdHHvVDEkL4wdU_7QCywA734C0Ch5nYJDKUecswjP7f_7Ti5ODQ5iKOn2WC-HXaQovGCSQmmQzhqOJURH7IPApl8kBNF3zuch7gyBfcdbFNzJCLhb8sJgd5E9PEXuSGDG9Ftk2F6touCeHIoqe1wzKgJiMuqKNO9SYtnctMr2gmrSRF6SHbWI_3D45MDmURP0xSI23bwcZ6WqnFe9kOcSOafVL9dP1BMy4rSNJ74wcS46dhNQZUA-LCOnKJUGeTaogI1VRxNFAzpRZHka9FplYxVfTCNUXnb1N0MVO06ppECEYttNfRwXF1vyNNAhkvKi1E0krTdwaSpAvjKn8-6FlUmoIFkAV2ObGSdDH9nX2eVirxJfqgyzV4GapuQzCdhcogbbrR3iKSlstNI_OgN-VzBK9Km-zC8l94Gce6Yx1QrTpZruVdGRCT-XWjGxDLggXKpMPsEHUk9SVdMwbfVSMr5UVduqt7SKarF80uNCeDdNOLpr5NgzJo_90m6o1kHz5d9CYcyi1gF_jC3LYlDaUag1Ed0-HMpKptkZC0bebTDCSr00JXrosc66pOXUp0xljXiA4h__YTKvj3bb-K10ZirxZa4uNB2KnrF83yxuEuXvulMyALKve_QqoMWqg8j69hcUuTWvtMN-wlen8OGuh6GmhCI38TjZU5aVw0a2Ma30zD-GjlZhhqFsYMgkx64IMBAzU3gz3QdX2ka6lY_9eaGpxVFFraEwFDz4QUIi9Jbw9UTSrJrR-OtykNMExLqUAuJo2OGYF_wE_yMczRx14Ow6GtB16S3in9A9tuN_XFAaKlMaLkziX68DU06IpJKrUxFjRlkpUpLBkXFhWpgW5wS9UYcXqdT9DXm4eAjGACCP1vPDd7RR1HPkykug_PXEXWJRJEh2N7oSN4VHewPq0Ok60zPLcteEMWXf2JSYgyatVpte0RuX1mci-I4Bmsf6l2-ZcFkV1XZTx0qPit-lTbb2Nks2Dkso3ZbghGPiubYYjz7ohcJVnUQA8tDleXx8OxdXdpYe8FDOQIBjIJYYo042R5tPv-hPu9vSOozNeAdLe8nLIxtJKgcXL_Er13xb3FtHvL_tjXgMr22NeundO0847QysSztaFndcD-0tvPz2LWvJYOPOcAfToekpsjejU1pLc5S6-CisHR5ZiM4_8A4Qwbwg=="
