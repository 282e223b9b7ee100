// TARGET: hip:gfx1100
// PASSES: tritonamdgpu-canonicalize-pointers{enable-large-tensor-ptr-canon=false}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1100", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i64> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg1: i32, %arg2: !tt.ptr<i64> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<i64> {tt.divisibility = 16 : i32, tt.pointer_range = 32 : i32}, %arg4: i32, %arg5: i32) {
    %0 = scf.for %arg6 = %arg4 to %arg1 step %arg5 iter_args(%arg7 = %arg0) -> (!tt.ptr<i64>)  : i32 {
      scf.yield %arg2 : !tt.ptr<i64>
    }
    %1 = tt.load %0 : !tt.ptr<i64>
    tt.store %arg3, %1 : !tt.ptr<i64>
    tt.return
  }
}
// ORIGIN: spec:eJx1Uktu1EAQtfPZcAAOwSofxIIDcIKwyabVaZft1tjdVn8yo6wIYgML5PGEkdghzXicz0QDERt2VhuJFVfgKqF6JlFGQay6WlX1quq99_7g4NXrw8MnYdADJSALgp_lr_6nq5QXL5N4sLu7s_PhQtic9Kkq9NalD7WhCej2Kwh6lAGJCxJbzaXovmkquOEnQOQxqDiTfVdHcGSTdt6nx6BJAYqAbb_n1Cg-IFxoo4iQohfxvK17BWW99oZm2EjizOqURCCkyttrzVKILA5LuTDtKAzDYFSejZtC4h_UsAqq6TP74nlZvrs0igpdSA2Rm0bU0FrnCFlnVCXgLqygGU8EJk8nA7LzeXZk4xjUBJt_fwndqrjr2rYcT2KJyFt3yMPgY43ICYyCjXCGHBjO3CVepLk2IIy7VlYYnoPnRxk3f_hCsf6TRXduhT8El1gn9CaTsiBWKJllJKbMSNX-iLheEUIZI7nNDCerjV0TZ9TgZLfw2hBdAON42wm4uW_y0mSc5a5hVCkOUXA688PJ7tlMM4p0bHQTvr83HFVVWPmorDbub11jdvP_zE5jLmBFbPeI2L3HxC5rO4e8DjfHVxEowCQIBsNqu5osh269nUVcATNullPdQ6Q35bjGnRWUw-0_wdOmr7i_uKtzNJgeBUEwpQMMbm9va6kQtGw0moiLJGwKGkUYBLVOeWzw8aoEDQy8WBoL0YIR6LL2-iyxFvca3dW4xYNoy1o37-NDZBxrwPSMpZIzuHMZWlXDvy5rqNY2x96FSZW0SUo8rwnqd81kXlg0AfHXuunS2p67_XXuwm6FvLRk-ReYvqiT
