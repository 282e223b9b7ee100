// TARGET: hip:gfx950
// PASSES: tritonamdgpu-canonicalize-pointers{enable-large-tensor-ptr-canon=false}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f32>, %arg2: !tt.ptr<f32>, %arg3: i1) {
    %0 = scf.if %arg3 -> (!tt.ptr<f32>) {
      scf.yield %arg0 : !tt.ptr<f32>
    } else {
      scf.yield %arg2 : !tt.ptr<f32>
    }
    %1 = tt.load %0 : !tt.ptr<f32>
    tt.store %arg1, %1 : !tt.ptr<f32>
    tt.return
  }
}
// ORIGIN: spec:eJy1k81u00AQx9dRT5w4cuIZ0iAOIM48Qbn0stp4x_Yq9q61H3XCDW69OYlA4krtmH6pgHiA1fo9-iphYzdVKUEIpJ5mvf_xf8a_GR8fHLx-c3j4KEATkBxShF59eTz8cJaw_GUcTV88Hx6fcpPhgshc7Z1tjkqTGJT9CpyMU8BRjiOjmODtN0U40-wtYHEEMkpF4WoKYxPbi4IcgcI5SAzG_siIlmyKGVdaYi74hLLMfiepfwNHqVEJpsCFzOylChOgxldJGNd2OQgGaFkuP1apIHS-QIvPbL8sr9GTppBMa-CuliKFoe3CyNaZ70QtEUIVmfrDer2uhaQgy0blJGQ8DpqcUOoPqFYJi7QPmkiNGph6O618ou-Vgiq9AHnndSUN1ywDfJPjbi9uctuLwgcsokiBl1dhIlgIrqJEE18YQkbSOiUyhvbUcJKymAN1DVHKZODtdCKFiRMPSEMM0l2GIsuNBoozoiau6mC8O5ni4afV2EQRSM8hcFvr1llbbhkFiyrKn43KObpGT3djqsZEwYOgCu6jau-jcjtRtad9xESjjlqtMr8ePTN3h9lqI-JZLzedjGft-W0Cnrkrb6WA4_EMFwlIcI3wD_6L_xX4ew98fwu8gzpwfeG2tfZk9iexm4ZHIiSU8-DOsrb9FHr8DzqJAA3-urS7J9Evrf-NuW_sN_z_sbKjXyDttb31hmBZ_gQDyAvi
