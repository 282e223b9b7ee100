import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "instrumentation_mode": "gsan"}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.load(x_0 + tl.arange(0, 4) * 3)
    v1 = tl.sqrt_rn(tl.abs(v0))
    tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 20, [1, 1, 4], [40, 40, 1], [1, 1, 4]).atomic_add([0, 0, 0], tl.reshape(v1, [1, 1, 4]))


SPEC = "b00c057c:eJyVkbFuFDEQhr1JCoQoKJAAiQegvAQqHoAnCE0ay2ePd63s2ovHmzulCiWC4jYnIlFn7zYXBUEQEq3lpUXiCfIqwXvcRUI0QZbs357xzK9v3u7uvny1t3c3IftgNeSEPH707seHM14J9mJ7MHi_0FVBR8yWeOe8l-hYCujPes0dQ98WbKwtpP4LaDbMgcqSygqV0d0lMq2cOgRqDsDK3Iz8TMCwSv0pz7lfIM9APO__fl39tSBz4I5Kd-i_KY3OVgVox1wsRwsjoEljze-yjDvNTBGXLTPFKWfo0E83ko2f27-mk-lJkxsm6mNy3Mjy2U69NbkiT9qRVc6BDjNrchj45bHjZ0W0h1NCSMPGUVxfXy96wxnTaUwyVoCtSYsl40qnm23JhIiCzDBT0pE5gkYYJLOIxjrSwji2cFhvtdG-EoD1ZgxBuezw2VbaqQLoKivcPKySw8UoHtRIiRDDc54ZxSE0gjl2VhqMPA9gljObQreoNMtVqkGEliFGVLGey6yp0owq7SAFG-ZZr0RorBlh-MRNUVbxTguG-6Hpg_7N6ZgOPs6HlZRgl7zuhZteXfB-ctLia-uo1fVxsiZak6Ojycll9MytKp2xcXqi4jCpkyvysNlXWpxGUq3pJ4UurOl3f-g3Q4ZwqwmsySdr8vdvTT5ZkX_wL_nuf8g3UukV9XCRA-td0N7qRs9u-y92T7tldtdFbpPfYoB-gA=="
