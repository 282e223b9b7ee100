// TARGET: hip:gfx942
// PASSES: tritonamdgpu-canonicalize-pointers{enable-large-tensor-ptr-canon=false}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: !tt.ptr<f32>, %arg2: i32, %arg3: f32, %arg4: i1, %arg5: i1, %arg6: f32, %arg7: i32, %arg8: i1) {
    %0:4 = scf.while (%arg9 = %arg7, %arg10 = %arg6, %arg11 = %arg5, %arg12 = %arg0) : (i32, f32, i1, !tt.ptr<f32>) -> (i32, f32, i1, !tt.ptr<f32>) {
      scf.condition(%arg4) %arg9, %arg10, %arg11, %arg12 : i32, f32, i1, !tt.ptr<f32>
    } do {
    ^bb0(%arg9: i32, %arg10: f32, %arg11: i1, %arg12: !tt.ptr<f32>):
      scf.yield %arg2, %arg3, %arg8, %arg1 : i32, f32, i1, !tt.ptr<f32>
    }
    tt.return
  }
}
// ORIGIN: spec:eJzNU7ty00AUXZk8GCoqGhq-gHFsGvgAaorQpNlZa6-kHUu7mn3EhqEgQwWVLDueoQyW7CQkk8DwARqp5xPyK2blByQUTIoUVHvv7t2z955z9uPu7svXe3sPHNQFySFE6N2TVz8PTwMWv_C9_vNnrU8n3ES4R2SsNk7rUGnigyougZNOCNiLsWcUE7z6pghnmr0FLPZBeqHolTmFjvGLsx7ZB4VjkBhM8SMiWrI-ZlxpibngXcqiIu_GxO0W30loL2IvNCrAFLiQUXGu3ACosY8FjOti6DgOGiaj8bErLAThepCiNPPiditJDvJ9EhqYNJ823yfjLBSEDlIn_cJ2kuQKPZr1JNMaeJlHtkk1RAhlpG-D-XyeC0lBJjNlG2Hcd2YxodQGKFcB87RdNJEazaBvAbSyhXYMCiqxBxAvsC6k4ZpFgFc15e-NVW151rMLFp6nwB5P3UAwF8qMEk1yFdnh85BIH8oTw0nIfA60nBGlTGTvXuhACuMHljkNPsjy3BVRbDRQHBHVLbMFPQeTPm5-nnaM54G0czvlEriqiiIZ572AhZCm2yvC0vsLblLkfMiUFnHj2PAaxr77tc4VBiLDN9XBtM7wzmiqXGJbbFQT1m4NhsO0kdZRkt5bI24sEdfkb672BxtX6PEf_qUIoZ11iIKlFCO01mI0_4cYD28nRo3m_K1GdSdqCI7rrsuZS6RkQKvb6lNd3kgx0WipWC50APKoWSvXWiu3IK1xQ7trft9aOnrl9iPr9XRza2xnFxKSwfY1p1f_o9Ptx7a634XT2zf4cqol9IKv5BesSCz8
