// TARGET: hip:gfx1100
// PASSES: tritonamdgpu-canonicalize-pointers{enable-large-tensor-ptr-canon=false}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.pointer_range = 32 : i32}, %arg2: i1, %arg3: i1) {
    cf.cond_br %arg3, ^bb1, ^bb3(%arg1 : !tt.ptr<i32>)
  ^bb1:  // pred: ^bb0
    cf.cond_br %arg2, ^bb2, ^bb3(%arg0 : !tt.ptr<i32>)
  ^bb2:  // pred: ^bb1
    tt.return
  ^bb3(%0: !tt.ptr<i32>):  // 2 preds: ^bb0, ^bb1
    tt.return
  }
}
// ORIGIN: spec:eJzNU71u1EAQXiepeAAegiqXUPEASPShSbPaeMf26uxda3_uTlQh0EBl-8hJUKHkfM6vAoiGzlrXvAIPwQuE8V0IEVI6CqodeWa-me-bz292dp4-3919EJAhaAkpIT-ffftweJ6I_EkcTQaDzc23p9JldMx0bjbO-tBYFoNpP4FkeynQKKeRM0LJ7rNhUljxAqgagY5SNW5rDnsubi_GbASG5qApuPZrxqwWEyqksZpKJYdcZG09zFk4bL-wFBtplDqTUA5S6ay9NGEC3OGwREjbToMgINPicDZPFeNlRaojMSiKH-RhM9bCWpC-znAFMyWEzNkEg-vr61ppDrpoDI4RMg6anHGOAalNIiKLj2XakgYmCGANFuKSHEyBCciXWFfaSSsyoDc1_vbDTa2_GONDVRQZwPQiTJQIwc85s6w2GVKrU6Zj8KdOslTEErhvmDEuw94rm2jl4gR1sRCD9pehynJngdOMmaGfL8m_PJ7QzfeLPRdFoJF34FfAXde2xazJVd-tyyqo5o_c9lZRvD6zmkmTK4PDlpucYIx3GsFqme7OMj364Df6MfZ__xj42_rO9zOORFRW6zfwJTmoJeC5fRMyrQVwsl9Ni3K20GCdlkXxCi8gDGlSYKNe7hMneyL9sLNcq1izzNCtdwsTMlwn6I5FDxv0GH_YrN3P5h5du57K9t9UVsW-16pcm52jIQCzIEMoq43qeMlo_WDBhYbQ-kWvO87ZL2ZoAqWhKDfuuKz7H12Gv4yBf-Kyx3fFC7oV8tJmxS_2_uhf
