import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "tensordesc<fp64[32, 8]>", "stop_1": "i32", "x_2": "*fp64", "n0_3": "i32", "x_3": "*fp64"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, stop_1, x_2, n0_3, x_3):
    v0 = x_0.load([0, tl.program_id(0) * 8])
    v4 = v0
    for i1 in tl.range(0, stop_1, 1, num_stages=2):
        v3 = tl.sin(v4)
        v4 = v3
    v5 = tl.make_tensor_descriptor(x_2, [8], [1], [8]).load([0])
    v6 = tl.expand_dims(v5, 0)
    v7 = v4 + v6
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 128, [n0_3, 8], [8, 1], [32, 8]).store([0, 0], v7)


SPEC = "fd74dbd3:eJyVk8tu00AUhsdtQyM2ZANiB3s26UVI8AA8QRFSN6Pp-DgZYc9YM2OSdpV2hxBS7EAl2ObitgSlVEiInWVv6SPQZ2CNkMo4lya90Ap54WPPnNt_vvN6be3Z8_X12xZ6CZKDi9DHF78fvY9pYJOnT8pv9nng4RqRvlo4yE2lSQVUYS-3qSYqiT1S5xIqySFwsuECdnzsBIoJnn1RhDPNtgCLVyAdV9SSrg0bQSXZV7QK9mrudjR2k-C4QDV29FbylXGlZeAB10SbSNgTNiTfHN8ExFXhmUf6VUYxJUqrpDVnWcd_fraau7sDGxSVzNdCYlcQO4xQ1HH8x6vRw2LzBN2NRR5A6SyuSaY18LQrhQtlq-uZGlWriFCH1I1hnZ7u51VXCa-UrTNzyYqVTyjjFSv2iW0bA3VVlTka9RRwBUvW6G0iGqmkRjHUTRqtogd3YtMUMwVGpfwQfNVCCPVoVTAKaccmmnQcxqHrElmBrO8CyePjvB7UNtk6WyDFdruOyx96G4HjgBy2dmz9SoeOWdoyWUx002zS3G07QobRwln_IXrblaYHaKGCdeCDVEzlpaWfZcA18wAPK07700_wZ7-En-0FvMq4BjudoWHuyBXCxwE3UrrYIdSon3y3mSKumTkmlGIvcDXDo6LT2HHJUPtBDhZWPlBGXMNJ2s-dchpcRr00pkRKBjba7uXJ8dK7nqLEqFPI2mxlOWxFkRXlVjOam3a521aMh9H89M9co9EM569gozC6E-Zo3JugkV5AIxmjgSZonM6ikdzAwyUOwuIEg3CGgsFE5fGtbDCVfXg57dfMCwvHUWCOz1HTVZ5ReoRNeg02y-ewKaYjvyxLDCyfoO4TbmObeSqMbo3Fs4phYcd0zRSK1SYXfNNLGoYs02kYLZ4pHC3c2p49P5xR2kxOQjNcPEH3LymcjRTubBAF16pcmi7gTYL_ewFLZ8pHxYn0Pxr_rX063YHzU7DztFcu706Hl_HKhN7SkF4zj5ULa4yyUYwsNRNp_gVqmWxn"
