import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "tensordesc<fp32[16, 128]>", "x_3": "tensordesc<fp32[1, 128]>"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3):
    v0 = tl.load(x_0)
    v1 = tl.expand_dims(v0, 0)
    v2 = v1.item()
    tl.store(x_1 + tl.program_id(0) + tl.program_id(2) * 2, v2)
    v3 = tl.full([], 0.0, tl.float32)
    v4 = tl.full([8, 16, 16], -0.25, tl.float32)
    v5 = tl.max(v4, 2)
    v6 = x_2.load([tl.program_id(0) * 16 + tl.program_id(2) * 32, 0])
    v7 = tl.dot(v5, v6, input_precision="ieee")
    v8 = v3 * v7
    v9 = tl.abs(v8)
    x_3.scatter(v9, tl.program_id(0) * 8 + (tl.arange(0, 8) * 5 & 7), tl.program_id(2) * 128)


SPEC = "c51ca7f6:eJydlEFv2zYUgCnXad2eNGDrdux9WOE46IDttNN-QXvpRaClJ4mIRAokFXs9OdupN0nGAgzYZbAc12mKbEV_gCBdkz-wQ4H9kuzRspO4Q4GsJz5Qj3zk9_Hp5dOnPz57_vyBRfZBcogI-eePL_7-9SRkyfeBP_7uSf_lkqexM6IyUd0TEypNA1DdP4HTYQSOnzh-qpjgzV-KcqbZC3DEAUg_EqN67sEwDarTET0A5SQgHUirdzHVko0dxpWWDhd832Nx9ZZGuMLxo1SFjgdcyLh6o9wQvBSrhIzratqxOheffz3Nfj8qI0G9vCBF6Se732bZe_LVYiSZ1sDruRQR9KvVMKjmMZ5GTQkhJR1jcHl5ORfSA5ktVEJdxgNrkVDPw8Ceq5D5mszxilKTBYxxO60wEc_rgcrwAySrvc5kyjWLwVnnNFcT69z6dISDI3xfgVb1sRsK5kJdelTT0mcc5hGVAdTLlNOIBRy8ZkGVSmNceqZDKdIgREIaApD1G1fESarBc2Kq9utyReNwNnb6vx0PU98HucJg1aud66aqsqPXME4o9xxkq_LCakHlVk4OkQNTZJIdlUxDnBedNcTcmuAk3lFIyPLODaRNi7QcUgUt1ja8PVpyS7QW6fxPtM0WWnxwXK3ZNtds609gu7vFttu0Wze1gfvKFfh4Kdd5ccfQ2xtk2eH8gEYpzPqP-5OtjG6bMe3Z9iZp_k3_8eAJpp1IfN8uYO1xXuy0iUXPzru_LPcBkpW9eiWsc-ymqCaucdUZUnAlS9CU0zbC3fVS-3yCvfBwIbgTCqWbD5qCtPbI2pxNHrXmyCVZmqYNKQ_61VW4W31U5LEyNHatduxbH4gtfjifbNwW5xPrunM-rus0AmpKOOZIZIYFyxcghXExuOFib3DxiNQbG1NTyVQwV0czM08g8nsbkvht5-7Py0SCy8xPqmQA8Jq6bhqnEdX4IIwrjDVLop_yondj4Z17ph9mdIj9c_96Pu-Z6bc3FCiXImOZ5fffky__g77ZQm-t0ffI-WTD3role_uW7O0Li1zBv7DsT6D_SoXIOzJ_pXW0YzzsbXv4zG6uPZiqq2qFZUxk_wIapscE"
