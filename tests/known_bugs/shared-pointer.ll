target triple = "nvptx64-nvidia-cuda"

@global_smem = external addrspace(3) global [0 x i8], align 16

define ptx_kernel void @kernel(ptr addrspace(1) %out, i32 %n) {
  %place = getelementptr i32, ptr addrspace(3) @global_smem, i32 %n
  %value = load i32, ptr addrspace(3) %place
  store i32 %value, ptr addrspace(1) %out
  ret void
}
