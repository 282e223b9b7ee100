// TARGET: hip:gfx942
// PASSES: tritonamdgpu-pipeline{use_async_copy=false use_pingpong=true}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942", "ttg.threads-per-warp" = 64 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: !tt.ptr<f32>, %arg2: f32, %arg3: i32) {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 0.000000e+00 : f32
    %0 = scf.for %arg4 = %c0_i32 to %arg0 step %arg3 iter_args(%arg5 = %arg2) -> (f32)  : i32 {
      scf.yield %cst : f32
    } {tt.scheduled_max_stage = 3 : i32}
    tt.store %arg1, %0 : !tt.ptr<f32>
    tt.return
  }
}
// ORIGIN: spec:eJzNlL1u2zAQx6naWfoABbp36lCkdpb2AfoE6ZKFoKWTRJgiBX7ERqZmbIdCltMAnW1ZSeAgbdClm0BNfYJufRWX8kfiDB3aIEAnnkTy7v4__nHv9_ffvD04eOyhPkgODKFnP388_3QR0_R1FA5f7XU-nHOT4AGRqWpfNKHSJAJVfQFOegxwmOLQKCp4_VURTjU9AiwOQYZMDGwRQM9E1XxADkHhFCQGU31LiJZ0iClXWmIueD-gSVX0U-L3q2vC3EUcMqNiHAAXMqkulR9DYFyxmHJdjT3PQ-NsfDplggSjHOXTMO12suwXelIOJNUauC0S14QaI4SmZOiCxWJRCBmAzErlClEeeWVKgsAFqFAxDbVbNJEalTB0CbRyB12bAajMbUC6zHUlDdc0Abw-Y29-rM_a-cAtWIShArc982NBfbDTgGhSqMSJKxiREdhzwwmjEYfAlkQpk7i7VzqWwkSxI6MhAmkvfZGkRkOAE6L6drqUfzwZ4t3Ps54JQ5BL5Z5dpa7rqspOJ6GQo3xnDWWEPhaS8AjGqOXNnEJNfXvhXkJR1Uiwl7cKnHo7v_2EdPtLpPWZ4U0HruUtI7SvmRApNlwKxnBIfC1k9T2gavWQxPdxYpimeNWwLUNGli901XgKqxR86kgcgZ03lxpLMeontvSJlBQCdDxriuOXJzPlEwevVU9otzMa57mXN1GWP1prHZ-e-cKZinA9ylsbVxwXh4QZmOy-2H2XbTzTXl11lnl6axmnALrVyjknaGOdk8X9vbPM9jDmERz3iIIbXv9ip87GTg2Uu25y_QsJ2ai9RapekZo2dR-Klnc_Wm5yuN4ehlZ3m1arXtVa0hq1bnjtbA2j-n8cRn8i9Pc89u4Oo20g2W9-ON3W
