import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "x_2": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.load(x_0 + tl.arange(0, 16)[:, None, None] + tl.arange(0, 1)[None, :, None] + tl.arange(0, 1)[None, None, :])
    v1 = tl.load(x_1 + tl.arange(0, 1)[:, None, None] * 16 + tl.arange(0, 1)[None, :, None] * 16 + tl.arange(0, 16)[None, None, :])
    v2 = tl.broadcast_to(v0, [16, 1, 16])
    v3 = tl.broadcast_to(v1, [16, 1, 16])
    v4 = v2 * v3
    v5 = tl.sum(v4, 1).to(tl.float16)
    tl.store(x_2 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v5)


SPEC = "2ba28521:eJzNk71y00AUhXfz01DpARhqSjsFBQ_AE4Qmzc5aupJ2rN3V7E9sqMKkgsqSBxhKBsuOQzIBhgfQyDWvkFcJV7bjkCLAMBSp7tWe3blnv6N9vb__7PnBwQNK-mAUZIQ8Pv54_vZzKvKnSTzsdjudN3PlJRtwk9ud07a1jidg6y-geC8DFucs9lZotfhquRJOvASmD8HEmR40VQQ9n9RnA34IluVgGPj6u-TOiCETyjrDlFb9SMi66uc87NffeIYHWZx5m7IIlDayPrdhCpHHYalQrh5TSsl49P7dJNM8KkpSTuK8-2QcUDq6JI9mAyOcA9VUEn3YMSFkwofYXF1dzVtnKVdJp9603Zt2r660icCMCd2aWfQjVEJnOY8ibEhlUxE7MrWgLOzRVe2ua4dWCMY4MoMhDne2tTPDC4oIR6NjlCFfurkwXjkhga13NpuF9fbmbICF6Ti2gPI0TLUIoZlE3PHKSiRUZdwk0My94plIFETNjFvrJZ69cKnRPkkRr4METDNtoeGOidED25yHWuYev5nktt9MlkRffRqyzodpz8cxmCXMoFkNWizqenQNmq5BUxrcJ9BoZwM6CO496O5vQM97BkmH3Lqi3Nr81kFBjo5ui9u_iLQVT6TPnMizF0W5c6OVW9uteGrw-YR4bS-Lcncll0FQ7BzP-wA5w_dnG8xOWDoNvXVaNngKQWoDo2L3kjy8znrx11mvAi4J_UO-d-aKBq9jLf9fqlE7619SPbEpppZhd2eye7eS_UHJYjVume3oJ08LWtg="
