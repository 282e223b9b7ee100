// TARGET: cuda:120
// PASSES: convert-triton-gpu-to-llvm{compute-capability=120 ptx-version=94}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [8, 4], warpsPerCTA = [2, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [1, 2], instrShape = [16, 8]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 32}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i8>, %arg1: !tt.ptr<i8>, %arg2: !ttg.memdesc<1x128xf8E4M3FN, #shared, #smem>, %arg3: !tt.tensordesc<1x1xf32, #shared1>, %arg4: !ttg.memdesc<1x1xf32, #shared, #smem, mutable>) {
    ttg.warp_specialize(%arg1, %arg3, %arg4, %arg0, %arg2) attributes {actualRegisters = array<i32: 424, 88, 88>, requestedRegisters = array<i32: 88, 16>, warpGroupStartIds = array<i32: 4, 6>}
    default {
      ttg.warp_yield
    }
    partition0(%arg5: !tt.ptr<i8>, %arg6: !tt.tensordesc<1x1xf32, #shared1>, %arg7: !ttg.memdesc<1x1xf32, #shared, #smem, mutable>, %arg8: !tt.ptr<i8>, %arg9: !ttg.memdesc<1x128xf8E4M3FN, #shared, #smem>) num_warps(2) {
      %0 = ub.poison : tensor<1x1xf32, #mma>
      %1 = ub.poison : i32
      %2 = ub.poison : tensor<1x1xi1, #blocked>
      %3 = ub.poison : i32
      %4 = ub.poison : i32
      %5 = ub.poison : tensor<1x1x!tt.ptr<i8>, #blocked>
      %6 = ub.poison : !ttg.memdesc<1x1xi8, #shared, #smem, mutable>
      %7 = ttg.async_copy_global_to_local %5, %6 mask %2 {contiguity = 4 : i32} : tensor<1x1x!tt.ptr<i8>, #blocked> -> <1x1xi8, #shared, #smem, mutable>
      %8 = ub.poison : !ttg.async.token
      cf.br ^bb1(%3, %0, %4, %1, %3, %7, %8 : i32, tensor<1x1xf32, #mma>, i32, i32, i32, !ttg.async.token, !ttg.async.token)
    ^bb1(%9: i32, %10: tensor<1x1xf32, #mma>, %11: i32, %12: i32, %13: i32, %14: !ttg.async.token, %15: !ttg.async.token):  // 2 preds: ^bb0, ^bb2
      %16 = ub.poison : i1
      cf.cond_br %16, ^bb2, ^bb3
    ^bb2:  // pred: ^bb1
      %17 = ub.poison : i32
      %18 = ub.poison : i32
      %19 = ub.poison : tensor<1x1xf32, #mma>
      %20 = ub.poison : i32
      %21 = ub.poison : !ttg.async.token
      %22 = ub.poison : i32
      cf.br ^bb1(%22, %19, %20, %17, %18, %15, %21 : i32, tensor<1x1xf32, #mma>, i32, i32, i32, !ttg.async.token, !ttg.async.token)
    ^bb3:  // pred: ^bb1
      ttg.warp_return
    }
    partition1(%arg5: !tt.ptr<i8>, %arg6: !tt.tensordesc<1x1xf32, #shared1>, %arg7: !ttg.memdesc<1x1xf32, #shared, #smem, mutable>, %arg8: !tt.ptr<i8>, %arg9: !ttg.memdesc<1x128xf8E4M3FN, #shared, #smem>) num_warps(2) {
      ttg.warp_return
    } : (!tt.ptr<i8>, !tt.tensordesc<1x1xf32, #shared1>, !ttg.memdesc<1x1xf32, #shared, #smem, mutable>, !tt.ptr<i8>, !ttg.memdesc<1x128xf8E4M3FN, #shared, #smem>) -> ()
    tt.return
  }
}
// ORIGIN: spec:eJzNlb9v20YUx4-xHDteKqBrgS7dChSy5SHolKlzh3TJQpzJxx8IeUfcHS0hS-WpCNBBpFIXHVtJpuU6cNKtG3Fc5aV_gP-G_AfuO0nUjxhF2sIoupCPPN7de5_v-_JePn361TfPnu1Z5DkIBhEhJ59_9scP507q0i_3D1rfTVga2x0qEtm4MKFU1AdZnpvYUVSWRUy7TIBfvgFGjyKwvcT2UhlyVr2VlIUqfAE2PwbhRbyjxy4cpX45sCyLDPqD03OHM1ySqSwn-chL2gd5s9k_GR_TKIVh64tWr3869LjI8r3lcEa-HwvKfBiQbesiASFDqYAp_VqkTIUxmCSF0perR0jWn3ii12v5LeI8sVMmeBTZHnUUF-XvbihphBnb1HHsOI1UaB-lngdCF15EFe6nrwwWWybghDTCKqtLM8kgiEIn1oVDhQjBJb1skOdWPgzbB_38wbKMH09HEadulm_lv6SP82ajf0M-LToinC0-xmygTcYxopOvCCHNEe1idHt7SyYGZ4AEWuUy3C_HXLggcmIVMqFOyHyrSKjrmmAsg9BT5EwCk7Bvze8tfG04kQK6Bp_Mv24UUonQBZlvm0FIZjuTqxrd4kN9tWI5-1xfdvBmc8-TgMNnTsBDB_TIpYpOoJtwZqaNIyp80JOUIS6fgasLzuwjKmHJShdUyjTGFa9UIHjqB3bIFPiI_SwwkatHgnekfu3wOEnx2Y6pfK5HZrA8GXbt1k9nc52Q6bWV6dX2VVWW_Zp546-Zj0xGK-5kyf32n3Inf5N7c8W9scb9yfvcq_8x9_0N7k_ucF8z-vbMCtm0V_v8Z-Pyt1iPI8IE3Wf7VAWAnn-4MMu018y2b8gnJu-AS6Xfk6z8gFzWmlz_WqVvm0uVmvfmjmLx-1hodEeY6jICarK0TVlkJkJVmKtNFRliCaMXILhR4KBWYMbseuedrhff6PydvPCSx3DIjvMmSnC3_z8E8557f9pbYp327o3rWMb4-_5POr9dc6-5Xu8SPd9_Ad6hEtt-dwXe9PPDk3PcjhlWJbb_hcuVLR0aAWr0aHlIvNrZ3Wq8xFMzUcG0N4wCOYLDuD0Ui2CCb-bTsFPqEFvjwUSsBsTawNaveKCleKBRhTVPPEwNC1KB7vWzR6dv1kyI56SAfrZ3Qz6ufVfVrVLNe2RQt8jg_u320V27me02VXbN3IXKm04xyhxuOGL6rpp_X1UDXB1XRb5lv_8nvpj2sA==
