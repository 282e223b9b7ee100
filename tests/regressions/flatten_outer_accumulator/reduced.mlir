// TARGET: cuda:90
// PASSES: tritongpu-fuse-nested-loops
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f32>, %arg1: f32, %arg2: i32, %arg3: f32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg4 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg5 = %arg3) -> (f32)  : i32 {
      %1 = scf.for %arg6 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg7 = %arg5) -> (f32)  : i32 {
        %2 = arith.addf %arg5, %arg1 : f32
        scf.yield %2 : f32
      }
      scf.yield %1 : f32
    } {tt.flatten}
    tt.store %arg0, %0 : !tt.ptr<f32>
    tt.return
  }
}
// ORIGIN: spec:eJzFk81u00AQx-3QtBUPwIEH4IgC5QIPwBOUSy-rzXrsrLretfajiTilJ8QB5A81EjekxHFbpQpw42Zt3qM8CqyTmBapl6oH9jIzntnZ-f_W-_Hw8O27o6PHvncMkgPzvO6vZ1_PKmIC_OZ178MFNzEaYpmoncvGVRpHoOrzxicaq7qK8YhLiOpvwHGfAQoTFBpFBV99V5hTTd8DEicgQyaGtgygb6K68H3fK9Jick4Edy25znIvn4XJwcs0PS1PMDMw7T3vjdPJNBQyy_e3ycz7VErMIyi8jj93OzUl9jIBqajSwLW9koZrGkMzqNR2cRNCcjsSib2t5wcTIkGGS8EYCjHRQtY_A6owc1MjTAiKDdMU9U0YgrRVyLB2562WDRqkEiAUM6fULppNDQZGSWwrgqWkEHjjrMhzP59SpyHvtGK24vbauPP5DnFaUvfNMCz_o1B7L6GPtkJ3tsLyyYwJHGR5t73ja-9pNZR03bp0s8BBvTav6jJ2P4s685o1wyPn_m5WKWQAMq1UggnlkV8lOAic45VqQEPtTIPBq2DU0FGu0HELQKVlA2Tbb9li2VbZ5Q2ndbVdDJ1BIgwVuPScDAQlYGcB1rhUsYNUunuIwF4Y7jBEHAJbCY76WMFfBrbCSpnYdVvqgRQmGiDKNUQO5xURcWI0BCjG6tjOBi5Rn05HqPdlviG-5uPbzWGrVV27F-CUZvluy7LTHY_TbDfbmzhpQkKa7V97T1qaqw2_oqVXPJxd8WByAXAFd5C7P6cX_3JabVqvOaV_APkQI-c=
