// TARGET: cuda:90
// PASSES: convert-triton-gpu-to-llvm{compute-capability=90 ptx-version=94}
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], CGALayout = [[0, 1]], instrShape = [16, 16, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: tensor<64x32xf32, #mma>, %arg1: !ttg.memdesc<32x32xbf16, #shared, #smem>, %arg2: tensor<64x32xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>) {
    %0 = ttng.warp_group_dot %arg2, %arg1, %arg0 : tensor<64x32xbf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !ttg.memdesc<32x32xbf16, #shared, #smem> -> tensor<64x32xf32, #mma>
    tt.return
  }
}
// ORIGIN: spec:eJy9kb2O00AUhcfRFohnoMgTIIeVkKDaipJqabaxbjzX9mjHM9b8bCIqlgbROQlEoo4dJ8BqlzewJjWvABIvEsZJFEFBgwTVPTP3zpyZ77w9P3_24uLifkAuUQnkhPx4nn9_38SWwtMn4Zu1sHk0AlXok4-d1AZS1O2q07EB3WtyGAuFaXuHAoYco6SIEquZFJsvGgQz7CVG8gpVwuWorSkObdrOgiAgs_LdfBVL4a8UZjIl0yopTh9Nz_rldX0F3OIifBi-KucVl0An0-DQ7_fLb-RBM1LMGBSuzv3lekYIqWDsxXa7XXd2GYg0bI9y0NZSUVRTEjS6gJiJNGgKoNQLUuuMJYYsNQqNg2Bfw6D2L1OGNDj2RkZ750YbxSh62TWx2PneKisMyzE6zLnjxmHafR75Eskk0ejbyziTLEZXUTBQ6xw4rzmoFN3aCuAsFUhdA1rb3J-9NZmSNs0iJgymqNwy6xR1lZIj7W5imRfWr6Mc9KWrumZ7vRhH4Yfl0CYJqh21ryfE7a02m7Yt5wsqPfLeEbnH8npdKIxZl9xymAwej08_QRzb3HIw_h0-CP9lqbCc9H7hv_mP_M_-BX_aef0N_5XOPF_u1R8zGPyewT2y2dvtMih_Ai5HhrY=
