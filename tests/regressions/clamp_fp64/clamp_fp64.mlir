// RUN: triton-opt %s --tritongpu-combine-tensor-select-and-if --tritongpu-allocate-warp-groups=instrumented=false --convert-scf-to-cf=allow-pattern-rollback=true --gluon-inline --allocate-shared-memory-nv='compute-capability=90 ptx-version=94' --triton-tensor-memory-allocation --triton-nvidia-gpu-proxy-fence-insertion=compute-capability=90 --triton-nvidia-gpu-tmem-barrier-insertion --triton-nvidia-gpu-membar='compute-capability=90 ptx-version=94' --triton-nvidia-gpu-tmem-wait-insertion --triton-nvidia-gpu-cluster-barrier-mbar-allocator --tritongpu-global-scratch-memory-allocation --convert-triton-gpu-to-llvm='compute-capability=90 ptx-version=94' --initialize-ws-cluster-barriers='compute-capability=90 ptx-version=94' --canonicalize-llvm-ir --cse --convert-warp-specialize-to-llvm --convert-nv-gpu-to-llvm --canonicalize='cse-between-iterations=false max-iterations=10 max-num-rewrites=-1 region-simplify=normal test-convergence=false top-down=true' --cse --symbol-dce --convert-nvvm-to-llvm --enable-line-info | FileCheck %s

// stage llir: could not find LLVM intrinsic: "llvm.nvvm.fmin.xorsign.abs"

// CHECK-LABEL: @kernel(
// CHECK-SAME: [[ARG1:%[-a-zA-Z0-9_.$]+]]:
// CHECK-NOT: tt.clampf
// CHECK-NOT: tt.store
// CHECK: llvm.return
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f64>) {
    %cst = arith.constant -0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %0 = tt.clampf %cst_0, %cst, %cst_0, propagateNan = none : f64
    tt.store %arg0, %0 : !tt.ptr<f64>
    tt.return
  }
}
