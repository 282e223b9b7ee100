import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<fp8e5[64, 64]>", "x_3": "tensordesc<fp16[64, 32]>", "x_4": "tensordesc<fp32[64, 32]>"}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True, disable_licm=True):
        v1 = tl.full([64, 32], -1.0, tl.float32)
        v10 = v1
        for i2 in tl.range(1, stop_1, 1, warp_specialize=True):
            v4 = x_2.load([tl.program_id(1) * 64 + i0 * 192, i2 * 64])
            v5 = x_3.load([i2 * 64, i0 * 32])
            v6 = tl.where((v5 > -32768.0) & (v5 < 32768.0), v5, 0.0).to(tl.int32)
            v7 = v6.to(tl.float16)
            v8 = v7.to(tl.float8e5)
            v9 = tl.dot(v4, v8, v10, max_num_imprecise_acc=0)
            v10 = v9
        x_4.store([0, tl.program_id(1) * 32 + i0 * 96], v10)


SPEC = "01e37612:eJytlMtu20YUhmci5eYXKLozum8hWW5RdKVVnyDdZDMZDw-lQUkOMTOMDQMF5O4aNAVJOQK6LCSKcuoiFwQIsiPIrdVHyKuoM6SkqrkhCCoteECR55z_-__RL3fufP_D3bt7GP0IMgAPoT8etH97tGCRQ7_rdjq_XgSRT46pDFX7sS2VpgNQ7YWtmaaqyH16EkgYFE8hoEceEDckbqS4CKpnigZc81Mg4j5I1xPHZebAUTSopsxjxYViQ3AO7bvP1-9KcD1gmrj6tHjBA6Vl5EOgqTbtiC8cKF66oelKhsI3XxkOOSOMKq2KMW7h5Rc_jeNkMnWFjOMHmaTBAMaojR-HIBVX2rSqLmUUaO6DUSLCahEFQx5ocModddeee0KEJAqk8DziUqaFLF45XFHPaCCUMeJHnubkKHJdkGXuelSb5tUTC4qoEBinntFdXtqXrDCPM786m9uZpHM-V4x6VLarKe8dJOMkRamt4vFkwYRRTQOdpDiduWHvIO3vx2fZfepFMPuy-1VnFNf6knRv-3uCH661YqNVS27qyPQv__pXK5W63JEOYfkRIIpPBFG-CaL6D4gyZ1RKDg5aE-m-SSRNrzVE0tZW5WTyxAHFJA_NFsQT1EnSdpq54bfwddrvx6_R57mwyVC6yo8lrxfJzObQRfWl11wOceabPKpHqI-uiv6Mnph6hVYIX9iYDg28TrEtu0WuQsp4MMB5SB3HFChTQ-5qNFcQKOji5trBWU0Z5XBig6bSZQstMcpNiLlZPDW1fQRCM9l-5mwoOINy5lBNM-UbpplBMIDSyjiiCracyksPqB1N7LJoahaZnYIUZ9MTcvD7vKHfkPgbtRAqm3ZVNV4vUQ83kIr4HRCvW8Tdb2zQPsCwaBjihiHaMERof4NwtcLo_0aI0dVoS_Bq9H6A-Tps70NYfQBhb4Ow5rAcoXLTrSZod7CzDSDDb2b_bpL0Rp1Pe_iuj0bbuze3KJMbO7dvbWO6n9w8W0gRBXaVwp5lR5gHbm9TPm7fav18wf1QmgUUoD_NIYvMIaMaVDWKk9uTpzsGmtMjIU72XqPP3vKtanzDG99qw87RPrpX-3W-wqt3Jx59sl39JR7t5H1j1_nbcXdsg4_0ylp0uGNR72B5D1VNC2uQnVpPqw2K438A-yXszA=="
