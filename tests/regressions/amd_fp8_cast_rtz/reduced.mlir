// TARGET: hip:gfx950
// PASSES: convert-triton-amdgpu-to-llvm{ftz=true gfx-arch=gfx950}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: f32) {
    %0 = tt.fp_to_fp %arg0, rounding = rtz : f32 -> f8E5M2FNUZ
    tt.return
  }
}
// ORIGIN: spec:eJzNks9O3DAQxh2ppz5AnwOo6L8H6BPQCxfLG48TaxPb8tgk4lSO3Ly76ko9b0IAgaBVHyBy3oNX2ZqFoj5ADz3NyDPzzXw_-fzo6POX4-PXGZmDVVARsnHvx2_XpTSfCtF-PNw7v1K-pg2zBl9dP6boWAE43oNiswqoMFR4lFpNP5Ap6eQpUH0CVlS6iT2HmS_Gm4adAFIDloIff9XMWdlSqdBZqrSac1mPP1mVJqioPJaUg9K2Hm8xL4H7tKWUyo2rLMvIKqzWXaUZXyzJshPm7UEID-TN0FjpHKjY12k7rgghHWtTst1ue2052DCgYblURTYYxnlKSI-lFC4Fx6wjA7RJwGFqTPdxwJAKYHZad9YrJ2ugzz3x5eG5N940KVAtBEIqX-SlljnEjjPHeqyTub5itoB45RWrZKGAx4Eh-jrN3rnSal-UCYmDAmy8zXVtvANOa4bz2O3sn21auvf9YuaFALtznsUn6Wkax7DucoZuscyWl8J8gMPZ_ruwIGeXSVk9ut1Yd_o1rJMnbSEssr-gTf8jtPQHEP4JtP0_0F7AZNOT_A5c-A2IOlk2
