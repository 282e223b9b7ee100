// TARGET: cuda:90
// PASSES: convert-triton-to-tritongpu{enable-source-remat=false num-ctas=2 num-warps=4 target=cuda:90 threads-per-warp=32}
module {
  tt.func public @kernel(%arg0: tensor<1xi32>) {
    %0 = tt.cat %arg0, %arg0 : tensor<1xi32> -> tensor<2xi32>
    tt.return
  }
}
// ORIGIN: spec:eJxtUEtu2zAQJY2ueoCew0hXzQGKHiDdZEOMxZFERCIFDhkbWTXdFNnRdlugy8JWlBQpktxAkG7QA-QqzsQJii66mke-D2bexdHR-4_Hx6-lOEFvsRLiz_2Hs29dFjUcvpt-ubaxVnPwDb369QQpQIHUXz3hLABNuhoW1mPR36GFWYUqb1QeyTg73hNYE8wZKneKPq_cfGg1zmLRr6WUYp2-fr_KnOVIG5YrsdqYtwdLmc7bU6gi_px-Sv_y8n_8nUcdM1QendfIj-VqstellZCf2V3PjEW_oVjfcFQGgbcMSCN7WwrOY1pOHsSbbu5NYG5sa96V1kKILSwY7Ha7dh-dOmogM7aQXQNaMxAtlSYPPAL4IDpccEAgFgZvNFJiApt91q2PNpga1Ytm-Pvxoh1u5jyUy3NCpi-z0pkMh62GANyZJWwr8AUO19FCZQqLeuiA-Cz23obSu1iUytiABfrhN9_dxIBa1UAnw7Zkoj_fLNT0x-Us5jkXwhXJ8Tl5HPs-pUdreeYN
