import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "n1_1": "i32", "x_1": "*u8", "x_2": "*u8", "x_3": "*u8", "x_4": "*u8", "stride0_5": "i32", "x_5": "*fp32"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, n1_1, x_1, x_2, x_3, x_4, stride0_5, x_5):
    v0 = tl.full([32, 16], 0.0, tl.float32)
    v9 = v0
    address2 = x_4 + 64 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :]
    for i1 in range(1, stop_0, 1):
        offsets0 = (tl.arange(0, 64)) % n1_1
        v3 = tl.load((x_1 + tl.program_id(0) * 2048 + tl.program_id(2) * 4096 + i1 * 8192 + tl.arange(0, 32)[:, None] * 64 + offsets0[None, :]).to(tl.int64).to(tl.pointer_type(tl.uint8)))
        offsets1 = i1 * 64 + tl.arange(0, 64)
        v4 = tl.load(x_2 + 1 + offsets1[:, None] * 0 + tl.arange(0, 16)[None, :])
        v5 = tl.load((x_3 + tl.program_id(0) * 128 + i1 * 256 + tl.arange(0, 32)[:, None] * 4 + tl.arange(0, 4)[None, :]).to(tl.int64).to(tl.pointer_type(tl.uint8)))
        v6 = tl.load(address2)
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e2m1", None)
        v8 = v9 + v7
        v9 = v8
        address2 = address2 + 64
    tl.store(x_5 + tl.program_id(0) * 192 + tl.program_id(2) * 384 + tl.arange(0, 32)[:, None] * stride0_5 + tl.arange(0, 16)[None, :], v9, (tl.arange(0, 32)[:, None] < 16) & (tl.arange(0, 16)[None, :] < 12))


SPEC = "abeda934:eJzFlU1v2zYYxylHbdMhB3-EdLsPflmBYaec9gm6Sy8EI1EviEQKJFUbOzm7DMUGzJYzA7vO8luXLt1uuwnUNf4K-yobKUWyk7kzshSYLnoEUuTD_-__8Hn94sWXX718-ZEBzjAjOADg2euP0x-XVmyjL9qd1rcrEoewh1jEzTc65AK5mGdLHVsC8WwRoj5h2M3eYYJOAwydCDox9ynJf-OI-ML_GkP6CjMnoL1sZuPT2M3GDaOx_uHX8XA8WVqUqEWJGCUgSZ2o20mOm8Pz2SsUxHja-rQ1GE6mDmWj5Gk9PALfzxgiLh4bpvGWxUT4IdapMSEvN5842v6iUb6MiecTgW25fZbfA0ojGBNGgwA6yBKUZX_YPkeByhgiy4JhHAgfnsaOg5lcOAESAhN5pWWBPMKWjwJ1Snmpf9ISBL4VyoWFGPOxDc7nenPYuphzCwWImfnU73ZG4yQxEh0Nk0Z9sskkDSiyR8lB8nP8eXJ8MvwTfLLoMb_YcaZSxK30FHFchJ1N2C3DUCnNL4B6UtRX0V_qWWn1PSVXK6vDNphRZmOWAGPBI2T5xDUWEbJtFYAZ93xHgDnHhOO2Ub5bxqwQGCxwX-UiuEpuwQXzbcyTEz2II36xPgRg3QTrY3BVKX8zPb_aoCh-kpc99YLUcTgWXG7YzC2P-haWqY0EUoZRm8-UbC6Wq5gopV2iJi0ogfrEeSWzXCDO41CteyU8RmPXg3o5F7N8frNwymiPyxm2XdxOewxFby0aRrEagiHiZzLV87JvUtKG7QrWSQFr2oftn-alARSX9QDIMrE8z7JhxcwsmJ00FbNnd5hlJa_y1QUbTic1J7CTU7aXk3GHEyg5GTWntQGaNSlQkdIeuS-je5GR-8nI22R24jhX2ne2tW8au7R_VNaLuUP7rXrJ_lOt7Gewv1bMmoBZEbgeqFox_gFB3gsCD9U19SHL470QutsQTFUAxda3IDwuIDR3Qcj-ZwDNHQB0-T2oBFa4H1GifysJ5P9WBvmDy-CzbQIGkJvtc6kpvLGpgPraworFk7qnXByYjx5_p2omEt71YBp4PMWdsP1OBVCpecZVj2OUczll1RC7O7TSk4ul88s6hEg0VmwzwLYGDn5RjTNWjRMJdeKVg7hQxxGe1O1coRslh3WCSePJYDAcHU4UF8rwcPR0yz_5e5peYZ5x5Z3xLes0N9YxP4B1jmrrHN1YZ3ydqdId7C3d_GE9bq9hltxThlC8y67WSrVjbhqcDnc3uFWZXQs-r7rcUdXlnlcWK9isD0C-ddcO_wbXZH11"
