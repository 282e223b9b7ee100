import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*u8", "n1_2": "i32", "stride1_2": "i32", "x_2": "*fp8e5", "x_3": "*u8", "x_4": "*u8", "n0_5": "i32", "x_5": "*fp16"}
ATTRS = {"n1_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stop_0, stride0_1, n1_1, x_1, n1_2, stride1_2, x_2, x_3, x_4, n0_5, x_5):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(0, stop_0, 1, num_stages=3):
        v3 = tl.load(x_1 + tl.program_id(1) * 1089 + i1 * 3267 + tl.arange(0, 64)[:, None] * stride0_1 + tl.arange(0, 16)[None, :], tl.arange(0, 16)[None, :] < n1_1, 0)
        v4 = tl.load(x_2 + i1 * 1090 + tl.arange(0, 32)[:, None] + tl.arange(0, 32)[None, :] * stride1_2, tl.arange(0, 32)[None, :] < n1_2, 1.0)
        v5 = tl.load(x_3 + tl.program_id(1) * 64 + tl.arange(0, 64)[:, None] + tl.arange(0, 1)[None, :])
        v6 = tl.load(x_4 + tl.program_id(1) * 32 + tl.arange(0, 32)[:, None] + tl.arange(0, 1)[None, :])
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e5m2", None, fast_math=True)
        v8 = tl.minimum(v9, v7, tl.PropagateNan.ALL)
        v9 = v8
    v10 = v9.to(tl.float16)
    tl.make_tensor_descriptor(x_5, [n0_5, 32], [32, 1], [64, 32]).store([tl.program_id(1) * 64, 0], v10)


SPEC = "973c0c03:eJzNls1vG0UYxnfjpB8Rh_SA4OhInJHtEFS4NHAAiXO59DJMdme9o-zOrGZmY4sToScQSPY6ROJY_BWnjhKqSohTV7PXWIgTt4r_JLzj9RdNqqYRINYHvzuz8_X8nndmvrl__5PPHzxYta0dIhgJLOv3Px59-sORT6MPq179g83SdwMWh6iGRSSXj0woFa4SmZ4ShrcDgrwIebGknGU_S8yool8SxHeJ8AJe012XbMfVdFjDu0SiiAhE4vRpiJWgdUSZVAIxznZcGq49wQG0QF4QSx-5hHERpsfS8Ykbwyg-ZSp9XKtGyIlRyF2SPh03j0PCFFYwfF76ixfBLJDPQ_iJyKcOcrBUMm3ZBXtUK7Qa-weHDoemmKlmYiUdL9qoJFvFxl53FwcxaZfeLX3VOGh7XDST27PqpvV9V2BWJS1rxT6ChUgqFQytj0XMFA2JkUUoPZy_kmjxjUfZYczMMoirF3QsPAk4j1DMBA8C5GFHcZH-6lKZy4EdB4VxoCjajj2PCN33AqxgZH1ikCAZEYfiAETXQ9PIEAmoE-q-g4WgxLX2emZwVNrvSQcHWKxkbbpRabaSxE5M1EiWZqs8OOgEHLvNpJD8FN9NttYaz613-jVBxyN2YYqk3NnGkozDjTwMgbbct-Dp4DpE5_AMjAN80KuUzsKy1eXCJSKx7L6MsENZ1e5H2HVN0JU-9ZTVk4RJUrbz_xIUG1WtPqkbsSXMqA_QqUtkcsdUkghGHi1_ZI3eyE6mYk8-nhdMmmTDGvwh7nmSKKnnOHqOz6lDdMfFCoNlYeguKFUl2SBmIG6VETfrg8XMerOpsrqPpQT_SX2ifMHjqo9Md1WA1Jt03BG8JnWXuFXQLcRy59jhYRRDFTJvujO2dcejQaC7XPlEPCo9HOTTLaHyFNmdMbIOK8-L1sZF7Toq_9jLnQHARvd-0_n0tU7TxhTmctL1ortkMykWL-GZXovl-YSlbb2CZcmeMn2RZXF9xtJen7K0gObH_xDJw4hL2I92JzD1HKb-j2CWHxpolSm09TG0Cd8L5QCzMoWZAxu9-ZmeLSLLFpCu5PlpA8_iy_MzvTrP9OW5aV01N-05z1lublnWizT1K2j-jeGA1CPOTLMLEGcZqV8b4qXk9gDAxkI2naV6PrpeVP_GWP3i_0r94mXqF6-gvr6e-vpfUP-9BfW_WBA_t_6RyxUyCUMAwc3ZmbVfWF658S1se5Hyi-3Alx1SCcunECCQckfCESq4lLotTNVmWBmYqnE_2XAWIqyWBmJeIRYqCo_hFI7hFMYKFjfw4D4BM1d-BveEfkgZDeOwmdyazShZurl3HAke4Sq0QAwz-LJ566BjbiLNZNV8WH7fXCpu7x2CUMxwTqGzU8DhCBrBFcDcGARpNFefW28bpX0ulZ56Lcu9ZuUGa0GSjf3VOrcW7GUv2Ovarjp7VpzZqjixVcu66KoLO7R-_bN2GBBs5obMWqyvO6yENqc75Nmz6Ra5OfXIWMTRW39meSeZOfEafwEo1Mdn"
