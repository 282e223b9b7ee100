// TARGET: hip:gfx1100
// PASSES: triton-combine
module {
  tt.func public @kernel(%arg0: tensor<16x16x!tt.ptr<f16>>, %arg1: tensor<1x1x16xf16>, %arg2: tensor<16x1x1xf16>) {
    %0 = tt.broadcast %arg2 : tensor<16x1x1xf16> -> tensor<16x1x16xf16>
    %1 = tt.broadcast %arg1 : tensor<1x1x16xf16> -> tensor<16x1x16xf16>
    %2 = arith.mulf %0, %1 : tensor<16x1x16xf16>
    %3 = "tt.reduce"(%2) <{axis = 1 : i32}> ({
    ^bb0(%arg3: f16, %arg4: f16):
      %4 = arith.addf %arg3, %arg4 : f16
      tt.reduce.return %4 : f16
    }) : (tensor<16x1x16xf16>) -> tensor<16x16xf16>
    tt.store %arg0, %3 : tensor<16x16x!tt.ptr<f16>>
    tt.return
  }
}
// ORIGIN: spec:eJzNk71y00AUhXfz01DpARhqSjsFBQ_AE4Qmzc5aupJ2rN3V7E9sqMKkgsqSBxhKBsuOQzIBhgfQyDWvkFcJV7bjkCLAMBSp7tWe3blnv6N9vb__7PnBwQNK-mAUZIQ8Pv54_vZzKvKnSTzsdjudN3PlJRtwk9ud07a1jidg6y-geC8DFucs9lZotfhquRJOvASmD8HEmR40VQQ9n9RnA34IluVgGPj6u-TOiCETyjrDlFb9SMi66uc87NffeIYHWZx5m7IIlDayPrdhCpHHYalQrh5TSsl49P7dJNM8KkpSTuK8-2QcUDq6JI9mAyOcA9VUEn3YMSFkwofYXF1dzVtnKVdJp9603Zt2r660icCMCd2aWfQjVEJnOY8ibEhlUxE7MrWgLOzRVe2ua4dWCMY4MoMhDne2tTPDC4oIR6NjlCFfurkwXjkhga13NpuF9fbmbICF6Ti2gPI0TLUIoZlE3PHKSiRUZdwk0My94plIFETNjFvrJZ69cKnRPkkRr4METDNtoeGOidED25yHWuYev5nktt9MlkRffRqyzodpz8cxmCXMoFkNWizqenQNmq5BUxrcJ9BoZwM6CO496O5vQM97BkmH3Lqi3Nr81kFBjo5ui9u_iLQVT6TPnMizF0W5c6OVW9uteGrw-YR4bS-Lcncll0FQ7BzP-wA5w_dnG8xOWDoNvXVaNngKQWoDo2L3kjy8znrx11mvAi4J_UO-d-aKBq9jLf9fqlE7619SPbEpppZhd2eye7eS_UHJYjVume3oJ08LWtg=
