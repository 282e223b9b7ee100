import tempfile

from triton._C.libtriton import amd, ir, nvidia, passes

IR = """\
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: !tt.tensordesc<1xsi32, #shared>, %arg4: i32, %arg5: i64) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg6 = %c1_i32 to %arg2 step %c1_i32 iter_args(%arg7 = %arg3) -> (!tt.tensordesc<1xsi32, #shared>)  : i32 {
      %1 = tt.addptr %arg0, %arg6 {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.ptr<i32>, i32
      %2 = tt.make_tensor_descriptor %1, [%arg4], [%arg5] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : <i32>, <1xsi32, #shared>
      %3 = tt.splat %arg1 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
      %4 = tt.descriptor_load %arg7[%c0_i32] {loop.cluster = 1 : i32, loop.stage = 0 : i32} : !tt.tensordesc<1xsi32, #shared> -> tensor<1xi32, #blocked>
      tt.store %3, %4 {loop.cluster = 0 : i32, loop.stage = 1 : i32} : tensor<1x!tt.ptr<i32>, #blocked>
      scf.yield %2 : !tt.tensordesc<1xsi32, #shared>
    } {tt.scheduled_max_stage = 1 : i32}
    tt.return
  }
}
"""


def parse(text):
    context = ir.context()
    for dialects in (ir, nvidia, amd):
        dialects.load_dialects(context)
    with tempfile.NamedTemporaryFile(suffix=".mlir") as file:
        file.write(text.encode(errors="surrogateescape"))
        file.flush()
        module = ir.parse_mlir_module(file.name, context)
    module.context = context
    return module


module = parse(IR)
manager = ir.pass_manager(module.context)
passes.ttgpuir.add_pipeline(manager, 3, False)
manager.run(module, "")
print(output := module.str_nodebug())

WRONG = """\
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: !tt.ptr<i32>, %arg2: i32, %arg3: !tt.tensordesc<1xsi32, #shared>, %arg4: i32, %arg5: i64) {
    %0 = ub.poison : tensor<1xi32, #blocked>
    %c128_i32 = arith.constant 128 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %1 = ttg.global_scratch_alloc {alignment = 128 : i32, nbytes = 128 : i32} : !tt.ptr<i8>
    %2 = arith.cmpi sgt, %arg2, %c1_i32 : i32
    %3 = tt.addptr %arg0, %c1_i32 : !tt.ptr<i32>, i32
    scf.if %2 {
      ttng.tensormap_create %1, %3, [%c1_i32], [%arg4], [], [%c1_i32] {elem_type = 3 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<i32>, i32, i32, i32) -> ()
    } else {
    }
    scf.if %2 {
      ttng.tensormap_fenceproxy_acquire %1 : !tt.ptr<i8>
    } else {
    }
    %4 = ttng.reinterpret_tensor_descriptor %1 : !tt.ptr<i8> to !tt.tensordesc<1xsi32, #shared>
    %5 = scf.if %2 -> (tensor<1xi32, #blocked>) {
      %7 = tt.descriptor_load %arg3[%c0_i32] : !tt.tensordesc<1xsi32, #shared> -> tensor<1xi32, #blocked>
      scf.yield %7 : tensor<1xi32, #blocked>
    } else {
      scf.yield %0 : tensor<1xi32, #blocked>
    }
    %6:3 = scf.for %arg6 = %c1_i32 to %arg2 step %c1_i32 iter_args(%arg7 = %4, %arg8 = %c0_i32, %arg9 = %5) -> (!tt.tensordesc<1xsi32, #shared>, i32, tensor<1xi32, #blocked>)  : i32 {
      %7 = arith.subi %arg2, %c1_i32 : i32
      %8 = arith.cmpi slt, %arg6, %7 : i32
      %9 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<1x!tt.ptr<i32>, #blocked>
      tt.store %9, %arg9 : tensor<1x!tt.ptr<i32>, #blocked>
      %10 = arith.addi %arg6, %c1_i32 : i32
      %11 = tt.addptr %arg0, %10 : !tt.ptr<i32>, i32
      %12 = arith.muli %arg8, %c128_i32 : i32
      %13 = tt.addptr %1, %12 : !tt.ptr<i8>, i32
      scf.if %8 {
        ttng.tensormap_create %13, %11, [%c1_i32], [%arg4], [], [%c1_i32] {elem_type = 3 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 0 : i32} : (!tt.ptr<i8>, !tt.ptr<i32>, i32, i32, i32) -> ()
      } else {
      }
      scf.if %8 {
        ttng.tensormap_fenceproxy_acquire %13 : !tt.ptr<i8>
      } else {
      }
      %14 = ttng.reinterpret_tensor_descriptor %13 : !tt.ptr<i8> to !tt.tensordesc<1xsi32, #shared>
      %15 = arith.addi %arg8, %c1_i32 : i32
      %16 = arith.cmpi sge, %15, %c1_i32 : i32
      %17 = arith.select %16, %c0_i32, %15 : i32
      %18 = scf.if %8 -> (tensor<1xi32, #blocked>) {
        %19 = tt.descriptor_load %arg7[%c0_i32] : !tt.tensordesc<1xsi32, #shared> -> tensor<1xi32, #blocked>
        scf.yield %19 : tensor<1xi32, #blocked>
      } else {
        scf.yield %0 : tensor<1xi32, #blocked>
      }
      scf.yield %14, %17, %18 : !tt.tensordesc<1xsi32, #shared>, i32, tensor<1xi32, #blocked>
    }
    tt.return
  }
}
"""
assert output.split() != WRONG.split(), "the pass still gives this wrong IR"
