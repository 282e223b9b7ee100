import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([4], 0.0, tl.float32)
    v1 = tl.sort(v0)
    tl.store(x_0 + tl.arange(0, 4), v1)


SPEC = "a4ef3a2c:eJw9Uc1u1DAQdqQ98QjwDigCLvAAPEG59GK59jixmtiRx-lue6KcQFySrqjEuZvNblXEj5C4Wt5X4MxjcF0mZUE--NN833yfZ_zu6Ojlq-PjBxk7BW-hYuzRz7e_P4yyVeLF8_z91rY1nwvf4Ox2ghhEARg3E5ZB4GysxcJ6KOIXsOKkAq4brls0zu6-orAmmAvg7gy8rtw8DQpO2iJuUZagnk1t3w5tHnQFMnAdLuJ3YzH4tgYbRCAnXjsF8YduyJCXrqbjm9JILgUGjMssy9iyW15vpKNGYUN_xa5Wunn6pJ91l8OZqFq4yR_nr7vrFTpPdPaP7tmbWwUowSpjizTiuXX2vI4kHTA4D12f_WIPx7k3IYDdDTXNgkvG2EosCOz3--00XSlskcfBeQW-ZyM2QpJfNjZCTcZswNLowNYIFiHPyFv4wEZYkGnAfjbSwIYe0k8UNPcJn31rg6mBH1Tpf-EgTndzurjTGoHotSydkZBWSgRBm6akoRK-gLRtrahMYUGlUSDSZskslN61RcmNDVCAT-tyQiptsGw1fYZKn6Srm5ZqvBZ4mlaTIF7eLHj-cX1CGvD3W5zt_obtdjF23R8btgX9"
