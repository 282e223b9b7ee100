"""pipelining: a value is wrong, with descriptor_load descriptor_store dot flatten for warp_specialize (Triton
3.9.0)

Run it with pytest. It fails while the bug exists. Each step has a process of its own, so that pytest
survives a crash. Without a GPU of a case's target, that case is compiled and its launch is skipped.
"""

import base64
import os
import subprocess
import sys
import zlib

import numpy as np
import pytest
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

BUG = 'pipelining: a value is wrong, with descriptor_load descriptor_store dot flatten for warp_specialize'
TIMEOUT = 490


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v6 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [128, 16], [16, 1], [128, 16])
    for i1 in tl.range(0, 4, 1, flatten=True, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        v4 = tl.full([16, 16], 0.0, tl.float16)
        v5 = tl.dot(v3, v4)
        v6 = v5
    tl.make_tensor_descriptor(x_1, [128, 16], [16, 1], [128, 16]).store([0, 0], v6)


def run(folder, *arguments, timeout):
    environment = {**os.environ, "TRITON_CACHE_DIR": str(folder)}
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, timeout=timeout)
    errors = done.stderr.decode(errors="replace")
    if done.returncode == 77:
        pytest.skip(errors.strip().splitlines()[-1])
    # A fix may also be a clean refusal.
    if done.returncode and not (done.returncode == 1 and 'CompilationError' in errors):
        causes = [line[-300:] for line in errors.splitlines() if "Assertion" in line or "error" in line.lower()]
        pytest.fail("\n".join([BUG, f"exit status {done.returncode}", *causes[:5], errors[-1500:]]), pytrace=False)


def packed(text, dtype="u1"):
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), dtype)


# A buffer's `data` is its bytes before the launch. Afterwards each `judged` element of an output must lie in
# [`low`, `high`], and nothing else may have changed.
CASES = {
    "original": {
        "target": GPUTarget("cuda", 90, 32),
        "kernel": kernel,
        "signature": {'x_0': '*fp16', 'x_1': '*fp32'},
        "constexprs": {},
        "attrs": {'x_0': {'tt.divisibility': 16}, 'x_1': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (1, 1, 1),
        "arguments": {'x_0': {'buffer': 'x_0'}, 'x_1': {'buffer': 'x_1'}},
        "buffers": {
            'x_0': {
                "dtype": 'fp16',
                "misalignment": 0,
                "data": packed("eNpdl1GO5DAIRH0wf1iIY/sDWT7YpIsHiUat2e12bMBQVZAR44w5fOxh4z5/a4zntz2f86zN5+8+a+f5rGfXfVZy93z23efjz5Pf6hnx7LjPv/VrP7+Xzrosu9a3zt/n9MLbfdZ++4++x/P8t1r7h578rLlsD0WU3tbzPWR/au0omqlnLgvOvrxTWjS8/yybLP2e/OyO5/8lX9af0G2H7F/9MlmcivP2WmjtZyVjMvLyWzuKb+hJ3vkoO0OxbGI+suvYDSoyFbPrzNKprRxeRbfl2WR5aj0tXq0s5SNjyghD3tLvG93P0sT2UVwZ69WdrnY4SHDlbRFl5tm4XyhTiYCsrn2sh7y6vE/tSZQVGtLTaiQN6rqow6FqW5aD+lx9S1sLBG3lcyqvQ8jJirp2TvKWmTxgM4RLx3YIMUf/X2q3QX7W6xD1ohKHerswlGeO/LnuZlRka20pEwFKFwgwnTmKMes5FEvo/lenjr4FDMn9IcsGH7aiWbKWddqgtHJnxJk3SHRXlOV1NpuuvGcGNthKVptslEJscrWpwFAOk+chDxOOOKyfVKMwvbTPwO1SRpN9mxykv9KQrNftLAV6kWgNuJg3OHhzxRGKN6jGoFpLf5NqLrwZkRn7gqgSm9HRZzXTbsjv0JnJrVKfHFZ7+ysUbjK4UMJDzUyZTCYf0LJaBwd1Sq3bIGtz1wNKUtkGyFhwMquflXeYZ9rrIMjAjymuATOuIh3y5uSquHwUR2K0Kp/oqxi9URecCK0bqrla70s7l55E96G6/0EZN7zc2pfqlrqXlZuoRDJ0UCGno+z2OpqHBz04qmfq0JblzN7Ga+FggNvqDInroZtW/7TO9oG/F6ZXNZOPh7oNYWWjhtkVHRVcKPhBMwxdeFG2qcOiS6daDup3Gkkb9bt0yLJaXfbthm+lMoMDhmf1s6qhGN/esahs8XByr0t8Li+FVuuorHvJ1s73jNH3nV+Tqt5WnOxKFUWQx+qujipnDg48KE13GDmYbKL5umCqgRhDCYZul5NSoe+g4sGOo7g2fEk9Tl3YOn3oSAfFM1B1UJ9gNjnoW/Xz3d3c0LRASxzddHL0dt93Vsh5yFojHPzXbDXpgsHdojNqepq38tbVmktmK6XDgcksNnj2asWFWTXdOTNDTiq3Z49ikcHzYFLaTK+T2a6U6X7mrEs/855hgi5gzClBNYPnC+2+nNiKfH3quumvmzhcp6IjqpmueHs/02Ry7KJiieXLjFqfQvBuLCwyv5sFh1nMiDuooaFlmy7n1PfSow/cGHSthX5t+u/ornxB/fqgvybo6Ml9MlcYPfCQM6MDFB5rIrHuBMXCTRYcLUz1HkyLm354P+xLvjk1ThU6zIrBzFwYWJ/3CaOyh3wnejd9PFC5i74bGhbMJIGN1dowezIcrR0by0G2UhfrbWrBqOoQ74xz2vLpvBywYa0gAfoHiHOmNAeD1pFdIt8wrqbL1Uwx+L4/k25OeBMNNu6+yOJCQ/JNMHqyqp6xdJeF/cWM6ZwPdHvRBQZMGtzO6If7M6lUJz9o0WoeXepnPUmeDzIKAYUaZyYzpsNBD7RWOKd7zH6rmkyp59/7Y2HEm/0G1zd9+cLOiryUtvLj/d4w4JN1Hiom423Yuy+UCg+icLptve/UPDM64oDD2eNrNsiay9ofvIiSoA==", "u1"),
            },
            'x_1': {
                "dtype": 'fp32',
                "misalignment": 0,
                "data": packed("eNoNl4dbDmwbh5ORmU1GZEZFxmt7nvuijPBGUgkZfXYv2YqsklSS9i4t7Z2k8dy/hiQS7dLW3pFIpc+fcB3HeR2/8/T+VM2zRTVAxW7YzFnFr067xEZMvkKpO7Sx381704iLTzBsZRompD0UrM8pZxK+w0lt2DWMq1zCn3uKk4FcER5Le9Or1pGsQSWE7nY/ooFrzvgsX0FXdBaT4RIFlOSU0uCQC5RsbUyea6Loud9bSDa/wvFzPSSXVYprFdHcaBvIPkBcuN82jZ5/r6aJSgFswQkzPjvnJfWa6AnPrtxPWUG2dFNvCM+R3EAeAUMwbEYeLtuXUd3GR8hyTBL1HttPGat1oWn2FTulipn3vCbM6/hCWoeNROr8I6Uc64O99xOm5ToKZsrvQLe+0tzCAoopOQK5m3Hs8QtjnJu4FXrF0+i0+wVsmPieJUy5gE8fgvnQS+WYMt+KhqwzQc9id9wtToGyTTS7PXMS/SkzQR1rodUeAaS42gBdhyNQuDuXLev9INI6+QJDtT5S9Y1gfq3fBb/PJ4k+Lq2mJsN8pP3Ti58N1ngxKh0bdJfSt+p2Sl9YjbP3zzEDpS5a5dGPl5038dkhkdc/m4T1Vm+xZ9IlGKqV0LrTvlz3iBzzy9Oh2v6d5OrJ6b67iH8QG0ZrHg7D8nfDaZniLz7fohSjBKp4L+EOrT867Mdna/avghhW3OogjQfFEMyrR/NCFR4eYiho+/1cuPPpFDpz8iAm+znxVLXvaJUbz0Y0nMPixdPozEwRnb43UyjfG8CbOuIgJpmB4+JJJG58nffejqAFUcm00WApybxpwwv3SuqYtwoPA82hMySH6sX6aNWqlVCfI0Y35KSp+fA/bMZCFzQ/DxYK+g5jk1srqbypR0BNGn6OncInJtwntxcd0IEnLVgF9Ed5km91Ndsc+QZSmuP42OvKtLUySLQ98wPtGujgnzOnYPMUR3SP5RTb9z9UuirSsmhPlCxyoe49sdzk+QdaU91Ju4pE/OrAXsJYL3p72ofaXPJwpGeQntVyNAS9ZDcDTHFaVItT/b40S34yJDcFkdomTnbuGXRg1mSsL/cSuXdsZgt3nqYxf293K9gJbxlz7iTxEAs6W0jaSgH7x0rR9NwrMOpKReNtG0i0uMD3RzJk8m3onewyxJTksG2JUsyrNAYKoqGIGHk1+c28borqykOty2fqHpcguphsRuFXz6Cqy5SfneFCmbKrKeubPamcVsTAsevwsDSh5cd0cfajA44ul4FpeQdWh5zCyVoNXLN0F+26/AKn9y2j7OvdTP5VPWIT3yGn8SNV+SQh1P0LyfcfpIyX+XzJsQDsUw6Ey7FKsj++VxB3J4U96G1CdOF5iinbxIrHd1LYa8BldAEULYbB5GwgWutt6ESWG7fwfC+MG9HFw984MNnK80K1NylMQWw5Fr3MpxHjvVje3c8wkG1nwujrpB1ky62yrovCqqtojUcYnczJZOf8y9n/3mpALOmi4HFnCRrNZpDJsbvk5fsW1ldu8jk3+kSvCoNo7VlbnFqSxibt6xPVhB5i7Zr1uLijDUOHFtLLMw30v+oZ0NgWh5NZMmhc6InRyWvo2JkzuHNAmSSjprGihddJdPkijHvbELosDdVL3rPiIzNEhtuu8af2tWgO92dKo9spNSwKM6Y8hIX1eWjve03cOgo6DyrpcRAoL26A7YuYi4mT4+GqOpkyM4ppqPML3Hn4myXumcWy371MVuy2Jll3JX4mvxBUVUqPZAbpjoYJ/tPookn2l9jEumzhulktVNG8Tvj4dBsZ6J6kgwvKIFcTgy1u4Sh4IkGGJeXUrnEaaxcV0fZfarit+5TNfNvHbyxKITGzYvJyu4hEk290fWEXFbzog+fALpj3VZBEZDNNlv1Cxl/9+NbbE2lrti19OxpL5QrJEBzVpJoHXjhnMJT2Dx0ibHmzBqv1AllTWT2EcYkk9L6NBXqmtPfhe/TrdWLN1SA6WT+Jr8hLpXFbvOhC+UaRukETTmnH4HdLK9TPFeBs7XE+fnEKyV2shNW9EaTs+wFNgxF0fNYAXXtRgL3XVtF928esuYJD2aib1G6k4J5NOc3UbcTPd3VceN4cZicjmNcUC37gQqSoVxQO50+N7Gqls9B9/RHkrPshCq0wEQ0q2hEbH4v1Rj64cNOcrQkbSg/ri/kPW47zVbbUK91JSleOoCnmOK0t0KED5oxpuPlw34yFyOvTF1Y4fMLZf8azaQIBbe9XgdzZtxQgaKM3NiIqHNkrLFcvJWurPZT/331oWa2m6tirFK3VwhJ/rqRk7QB6sEiabR0GDD3+E0azK+D66I3gg20NjVbKZaYRWsknaTHW5LixSYucWGWLFSS3idgmex9uMfY+mdQdwcK4lxRwK5g5VO5hN1MasUQtEWE3E1CT9BJ1cfYsXDUTSyZvwsO1VSQZ30Ih73xZwpgdTD3wNvPX9uHqumEUu/sHZV7MI+MdC8hVbxmeKR5iM3zCyKfRlNLGt9EyLSVmYOeIu+MkoDrElD9P68ednFm4MTAR2QfnwTJHgawcG5ASKYf/fB9j8lJrFLzJprcJ76G0dJ7ocP5U0e2ZtyiiuYC2Jz9D3alMmlX4GBvqGZz3hnCt8V/QW7Abcv4d9DjlCRmpJ/B7z9NwzyiM8tHPquaXwawkRqRvaIe7S8aSs1stxO91CAsaUrC07zzqd01DQowXykw7MaFoK3ua9AFJnVcgL70b/x37xP9Vl4HduVRUt2ezF4Ly5DppPbIPCcXezo+4dL0d5DZIrTlVXGpXsjDQ8ht/Kq6Anfdyyc83hpybPBEoFk0RB5uw3bgWVYa/uP9KD0opKqER9amYHLwS0j05dEuriGRjcyns8SmkJ0hjeX8mffvgQ3WnfrHdCjNQ9COJ5e/NolrDJ3yjozR91vWDVe4o8G/RJD9nC1YesoFRliUz9pahTJU89C9ypulLrCFxt+cvC5LUO+hPikMfYI/FNSZ+bDL8b3xlu96/xtjPv5lSdhn9vpCOmqF9kE3Sp10n7lDJngK2va6GOfhP4wVjTEjh6jB6qX0f9mG5uHQglboj40VfVQ5iypxy0mtdQdpDpKDSchuqI05R1bhwypdrISrM5AXPFch5dis5OXTh+FkHQeDoWXR71Haq+NIrkiut5+a73rFJzjZQt3bCwPUQWmTuxI7ITEKugzZJnhgNM9suts/WmALzVyDUbSy1Szzm1W4XKUGxmjaIJWKFPUdKygLmfpBgNr8FGour4fiPN8xnOpLJ2VVwyX5CueOt8ezrIxqq9p7+DSggk9JaiowU4x4pwRSUPFYYudwXD5//Cx3HGXQS/WhzWkKDoodY2jAdtmk/oPN4H3X3T4dieolggvQ1aAZ6Y/7HeQic9IkSZl6mPHEzHhuSCJX8IlJZ2otHV72gnlmChMuhmNOfmrxavpNLF2YQM96Q3LU3grRvzqfw5iKkG88nSZ6COhkxFDxYQYvu6iBu1BWEiBcgXbqadcpJUot/Mf15L41ThbPhdi2VzpQHQz5kKq3dKsUtlhnTl+5qhMWZ08elayl5uDh5zszDl/Q7uFp2FSMLDelu7m6BVt0ushM0Y1HrV4o6X0bZO6O4zktGgzFP4KS4A6X3Qvj1C1Ykc+QwpNQz2O95LdzKzRKXbYIocqs1yvSCsE8lC5rndbD2Vz+fcDyVwvuW47K+K662f0GXZhz2BzayIYvn4Gz9Miab/JqXjJqANIMUwSJNUJl+EEyDZbDn1mcck0iEQnE70tJWIu1MOxN8keW5vh6sRPIDbXBxgv1II7r/egweZI5MErwOoQ/20+mU2QmqvEhQM5SFx5VwLjWzHCX7g6jLbi3qDL7SMY8WNv1/I6lhfxYrl6oklw1+fHlSPZtc1c1/Wb9F9u8d3GjfRzglXMKNw9Pwj8Elrj9NiXRWj8eoewJIPZ/DQrcLmMXam+S38Db1u50mo5NnoWShRiMGY5A4rY763tVj7kJ/OiBeyHSTGhGXuhVWauUYtu4JSerbUV+WF3+yy1xoczqMVv+KxpeObsQv6sK1kR5MhVQoUfidtpiaout/XSQX9ANL3PRpU+UDqoibQD2px1nPantKPRYJcUcHsv63gb3fOA5hapXQcLnJE8/NpR+WK2iAq9KqJ5tw8mA+fBwfiTLPfuA/S+OEwdiP3ese4+2vMPZzgodwrtCMD7lnQC+r03iairmw+6gmRpZOFpo6nMMp4wf0z6bvQsXRT/Dv1HjsOGDDbtrqQaAxmsItX9P5mqf0fWI8Vzz5GNHRxmxS5SEESEdxrZZPyLtcBEXpEhZtfoir3r1Kw4YLYHC9B5M/bBfqGhdhkbEZVXv9D18VKvm/cy3g57CYfu62xoErVqQ1NwVL5P72UNBOxBcU4tKNSnow+hV1nB3Fp2glk0TVHEwrfgHX02V82WUvofHdIDxbW4+6sRMhuyGYgmf/IIfmIMQPayD1M7F01PU8zl4ej66AdmbhNpt2bc5EcF49TsxvIbHjDggoOoYz+sBde0dK35BNUs8ENOXlDIS1+OHW9/W0UMr87z//7Sufo9zwpi80t1pS91WDv87fjOup4yB5iNB20Y9mW76ip12RZBP4h5ZVzqdRA0bk98yGf40+j8QCEXTvnMCYXxspu82Lllx/Ro97V7Klb7Ooqj+USb3+BLvAbpxf/YXOunfiuoelUNnpMmw/DAhvNfuS2h0HUhzIoPdFB3j74Ht6nSUj+meqPTZmuPHfo4RkqfqQzx7aR2MOutLAkSP0z2FD+K7yEmofOckOZByl2XWbKF/9MklnfUfkTXUUD6ugnndBcPtqhA9XUqD0w4rOnezgIQvquG5KK7XptdMUtSxccEjDaXsVLDvwA1aSPQK9GxdxaEMZr8j8RcK/7l6anwnf4mqu9HKQT9FfTmLZsdQdt4bexY/GNq3vPMrrJVV9dYS5/ymILTlCd4zMmVT9C1puEUjDaSvfK3MOq+904LHEJ9RPtqO5YctJQ0eEyjBQ+oK7XGNbP6omnKfWmRFs1vlYjJx1iHbpp+PKbksaqPiPfFX1KPydE8u200N/lTU2lPZi3YxX6A6zIf2STordvoL+0zPDzRmPGJeMxJJDzZQyu4A8FkkKUx8L6aVyMEZGnoCXsju1tWRguoQmqjZ8o72Z7hBY15JWSD2dedOLDGui7eO9cPDtaGbiZoZ8jQQEDP8hSoqZQDVnrGlq7h2+eJw4K/zbmaNCHLD5+lOITG7j1v4IbNjZyApO6ZLi/4yBglhqj4+E1+14kjm4lCnqt9H0BBsU60cTv/Wedu5PpjNNh/h33Uamb/CIRXJvbvVGAUMSn6D6ZhBFKxbCpjSBpC/+RuGsKNQ8NYdjpSO9yxiDFicBc1zpimvP/IS4I8l1rJ4KNpSqsVDNFvIIG0RJdonQMHY9vlROJ52Mx9gqHQO7qCBW5qLAbRSUmch1Db/5/jjUFNUxunAX2s7PpO2LO9i9q4Xkl5hCO+0uwmbJ2+TbcmpCsbwq2H5PwX+bXtP037+p48pn+Fq5IX/oACx+zaSVko/Rp2NHRYovaMpagrPvYqRJ/aFOPSF7PT1ecMTkuVDBSAqzRl1A+6HDtO21gGft78Oi+1GYuKsbPXpO6JufzfJUR/LV3rGiOGzBki3hiClbigy1DtrSsRYCTTPymv8Vq6f+Zn6xv2nN3LO0Wr4auXYfcOJAOPx3VeGlYCHxwz1IKQ7GvcNGsApVps2L74FrPiWLJ5fI6Z0FFto8xkqDFnrdtYAeWm6jHTkhNPihhHYfc0FqfAb0TzWLqrRaSezQO1Yk+wy7pSJoS2cxpWxt4ntvvcWIIFcK3KoA2e8msJwt4ofG/CH3caq0QEydHDcsg6VKCt0TfqIRaQ7slOkEGpMVDodn8TAaL87iAxaygkYniLXLk768D7/h6knBUSdJ4eMXbN32nq+c4M1TCxbi1dQYWrXGmR0L9MR68ad8Stxfh09JJdlbJnCueIR9Z1wo708LCRI+87FP26igSYsVHEnDR6EKttVPp+EuhRgW5irqipiED/8TwFm1BgNel9iBMkP6Pk9P5H8xnP6tuwHDa92QUG0kiyY3dDZ+xaP9lVQurgxVwzKoG7ezybL9rDcgjiY3GDDzsVmIGNvGzIYT3ROcpKPzXvH7/03nNYlraKvCODzXiWefjvYKzxT0Cds0dGj1y6kQ7ZKjOQZO/F7sG2hXljHniEbElubjeeknfsGvG2YuUjTkRjHq+2L5wEgf+lPgiSP3OKZPj8HGrQ5Me8Cckj3mkGyVD0kKB+CXp8HdF7zCT+VcOpNli+USM2nV0CK+560PNQ+ZRg5/fEgnfDFvudPLVLwzoDGqG7oFKjRvkjblrngFwYYQcvz0lsY7GjED5TfUFGBMRz7VYPjIKpJVP8iFInG6Ew8ytjelKsNDpCqZgKlzvjC7E468f9IDtuKWIpsZWMQ7du2hTIMndC+0kHIbTtKLztlUpNJEtNUZqr9vCB+Z5gh/nzblhoOd1LP0A7m5B+CZZTpV/6xBxaNDgJ83l99XQyEqbdQf95Dr7TagVIVm2n8im0cscBV+7dvPd88aSakPo6m/Yg5+u0RDaUgqXblSAUnHvbS69wVeat2ljOtfEXZfRFW9ozeqyTuSZuRE5l23CcqfNsFsnQUah2TCxTiBVl6KoDiHEOpUfEWmxm3QsLOgqQn+GFJcz9U9grmuly8c7q/BO+tiUg9MgfaQdmhr+bP//AWQs2/f5KJzRXR/2lMMU/dil+e2kp1lLRRzxWnIuEDa3FtIMUvnoDHZiz//6k0mFXsp5HwEWWd3Y07SNtLbsQ3/fe8nQ19PiloErlT+XDR1WjS00tsht4+T7MEU+toyRSjX+o2ZmT1EWLYtpNboUQwqocqfkpj/ZLo1rBONdjGY9vwRl5VRQnTFABpiX1Goqim77f+QKyedosblWxDXbAOmn4AR1hY0T24+yS9rgutmNz5lThtLmfKLvt8OoJyadPy7xpvYK3P4mXah6VwrlacOkszpR2Rmd4s6R4YgOFANb+UV+KO//Z9xx4gqX+/B0I1B2LKqWij3p5Lm99wjG+nPfNXdJfg84gJ/0vuJ5aqGIW/VFqY8XJ6Uc47C3n0u68nJp5M3k/ipgmDaaeJBcuv8ae6PAtpo0MFmhwdQ7+gCQah4Pj0qG84ipi5lewXywqziNM4a3VlX8TSaOCAPgaCBbpX5oagtgP3c/Vo0VqeKbm3yTZaem47xidUos++ic95dyNf2QkLqZ3K+1MM9DByYdG01NBLjcMt+OLFwW7K0nc7DLMwp//0D1JWqMmn1CtHv2StZlPMY2qhswvRGLqW9RdfJYmY+NI69ZJOKX0IpdxftCH9LXbP8hJ8HvWCbWiW6vUmLvs/IwZirAtY+2MF+hLhR20LgxOGnguj0HbjYpsuigyrYMPcSKuvt5OWzptD0q258VcpCmC6IpI2/LGjR0XmokHlEB7fnkeKsVui29sFAN5QE53pY971ufuWZM96+1eZTXZZgwd8ua53RhNC/vFQoRgpLnGNJce5OtMzwxMXKK6y8bR9JrC1HitI/ouyRXeSUYUHZ+o/ISXMOumfdwAvzGARLBqP5wgq+53AqHD4484lFsxBQX0v2D36So5qWcPUrfbrcak21D1vI8XQDBE8qcHePFLI3KKHj1xtYvDpOk93tmXV9HKq3NrBTCYnoUipC86QvVC/rSg8mqSE+sxYbwhmN9rHjrktGCUYXf0NPTRWOHDhP7y0zud3BJArtLaam4hSaapaNKzvkIZ7UQO7hRmRc7QDN4krck4uhwvsy3EFYhHXcGSvXmNDc+aF07rU/DI1GcYkuV+b715eOeL+m8D+WNF/kgKseavzb9GrEjY7G2BArCrC6T/ZRTyhVtVUkWZtN8cbp6LZvSHa5vAq9tgVwyUzBjW/fqFXyGk+ddpOf67SEvaIBzT3jD4PMYOrjPzBGFRTTeZapH2vCPdMZKDO5QLVXpflwz/1oHanFLHoS+PaxWmyL7XQkxJvwQoU9VLZyGlbsD8PxhaexmZ7gyfNQ6p6TRcUTMrHz53qqND9Mow88g2z3Y2S/2YgV8wahFdqBa9Z5NLZoBFb0X0GDeB+tgzxrPHqeJvzPlq3rLCKpt6HUqTOOun+F45jFLXYotJCd+G1Jl78f/uuJhZhhFU99RWVs2JRIyixqxHDvcPweW49ZErfIK9eBhVwsx0jxHD7E5gtdWz4BRs9v0MtJtSg5mobGc7bwT5eF/Hg7KtTktH/DBtI3SheNCm6k44XbsP34ET712gMabqDLnC7PoHeHy2lpVSmk3eJECbv8aFZxE/3eqgn1fxdQXux7NsLhO/uFb5Ry/igpTPzK+9R1IdPcR+Oic7BWaE6bD7hQoK8D/6L/gpYqXmOLxQ3Amy5DZO9BtWZrcHFxA+U7b4Gp22euolxFVi+CRX/6ZMkonCHHb6SwN+U/VCq8o8KsRXxUaiKCDuXS2cufMOpEtuhxTh0iXyfCfsR+Un0WKeyXCsVMqd2U7nYb2cvesLXn5PGk6hfURU409OSD5HqvdMxeMAc1WlVQl1/Gutu/U1uJJb0M+4E7C5eg43g/6q0HRT9rtKhffQxylofTT+0HaP32DXphPvhnWADzenaUlgrm4068LmUlZ7BL/Uy4b3i3aPv2dZStuIStUunCXS01MtRsEur+5cPzxDaaHDOYvELhJs+Z48sM90WxGscRbKnDeDhGNsHHKIzMns2glYoXKeb2Oybr+RWOGukkqmqmLwURFPvHDT9TW7H3nwEcH3UQnzRdoKuhiTPegbA5egchybfgs66G95/N5qveTKf29AnYkxSE8we/Y0XLWITeSqDF4elQ9QmgDdOPU/jFyyxkdCfkWCWlq4nB08MWPzfvEHXbGePUI09YiF8R9mgcJpnARpRV7ObuyweEu10rWOfvNKw3ThKdqj1MwU/nERr76LbrMFjk5qFDNQmXy3r43ZrQZL/5scL3CWFY638GZvw9urvfI28JsaIjQyHx6BUWPhvEzNxQGNyMoZqWtVSOddiboEd2ZipUNXwlxDS9qSfZiwqbQtm7kFxyVqqGsOIIK6nxp5xMb2y+W4pvx8wEcVca+LkKTWHenwmQlUyHzePn2KE+m36125P35RSqOzAHi0970BvT4dTwsYIniedx44iR9Dasnymsv4M1AQuFL5TiaZ63Is07fYJdX6siTKj8APHodjK+upu8+ufz5So9+FzaRwjXx3D9CJRmGVL7DSQMnPbAsHJv3jG/EK9yenh2zVCByu1U8qgNR6ioEBdyZtBG8Rew29KOmZ8icaVvgFZYB7GuN58Egk1/YPBjKJ2ftYieOxtjRkIpexc6jT+MekAN9U5QWeREkzub6E56LRWl5DDbZZ5UtXiQxRd/ZWeGPKItEiU0dvP6TaMaflGOMIKW7ZQiBbnVdLjLmAbtuFB3vTKNrgzlYs1ROPrGlUm5/+GDEU3sbuI17h/4hLpt3EgkZs1NBl2oOrQBu/3rWYCUH4JXXicbI33SVptIEiGR9LSuHwO5ZjBia/G/rGwa2lHOnl58j8AdzkgwtaHquQcwrOkP/F8oQvxBAb5/+oiIt2mU8WYRFRpdgt/XXXxOUTRJ3k2Bls59CikNJYeeTv5faCsr6kyHU3AbtzNeibOZ07DhkyONOzUU2yqTRHUS2ujlccg+L4WV6usp0smT/foSRzLRp6DrcwK+M6zojW4ZPRg2if84JkmxBz1R6fJ3A01mY2NiP0VLgFYFvENidZzgz/yrpBolQT89XqNOVppa4/JogfYr7N3sgp8Rd/mqUyfYgLYU2zWmnCaKW7GG4VGUvVSay2Tvhfb9OlrU9AWmw/WR3PMJVjpuuD7NAr+ut+BkhivZhtXivsZmKI18gGv2jqxkRxfuz2lB+4cWUv7xB5rNP4FRXRQ13pFSMh4xn4gX3LBpGlUVbiQlD3GSvJPAdigHQDVqCv08doTFzwukayPqaGGRO9X9m81kjrtR+W9DXFNTgc36/UxrnA/9H65hvSY=", "u1"),
                "judged": packed("eNpjZBwFo2AUjIJRMApGwUgDAA3gCAE=", "b1"),
                "low": packed("eNrtwTEBAAAAwqD1T20MH6AAAAAAAAAAAAAAAAAAAACAtwFAAAAB", "f8"),
            },
        },
    },
    "second_input": {
        "target": GPUTarget("cuda", 90, 32),
        "kernel": kernel,
        "signature": {'x_0': '*fp16', 'x_1': '*fp32'},
        "constexprs": {},
        "attrs": {'x_0': {'tt.divisibility': 16}, 'x_1': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (1, 1, 1),
        "arguments": {'x_0': {'buffer': 'x_0'}, 'x_1': {'buffer': 'x_1'}},
        "buffers": {
            'x_0': {
                "dtype": 'fp16',
                "misalignment": 0,
                "data": packed("eNpNl1uuwzAIRFmYPyzkZfsDIS+sCXNwo+j2pnWMecwMxMyOmbmFZd1NG3U3bT1X1v/zrE7bde/1xPstnr/xXK+Fd/+qfe+a1+epfe8TXk96WVnXvtXnrtV47rPsyJfDU+9pURZ3eacTdz23nhWv6/Xo3W918ntqn/v6NJ5v78prbz13WSsHG1YnDSJ8Y8ryTLYHEc3nV7fO1SBb82bOiC4qa4rYyvbEo9f6rnWrJ/R/1/2uuPK5Vp0yy1LU7qx1xZHlVVYlrLIkG7P2W+3VScrdqBpY7TpUqSt76gyjZqfudz056zwjclUxK9tBzXdVY1PzjRdeHi6iE2p2RXPwzGuX35xoXVXOshm3DufWZdQ1y/tRvyxilC/n4kjotMrEKgsbrM6qheOV/JRnUeevsiqPd93twr6Vz0EdTvmb5b/VvSJS9axijPKo6y/2GE+rYgfcCeuT2s7yJgt1ikk+BDFanZAVx7qnL7CiSKNOWlRNFfn++sfYBq1dzVlnjPIlqKLXKYptgpaBKgQ1C5gwQEmQU8cHMU3ZDvIpHjbnAnwLncqvGChl2OXJgrujciLvlOWE04ecWPky0RdZFUfFnA3WW52kVYH2tUI0DhWDUChGit2GpmUhXzlrFRpgMMCog8JBrRPFMDQu4K/DusTGqtOzfNtUccKUhS+B1jj86Xy0KklxA/wPuKrMTbRwg1sHvf5R2GapamvXZoBEA69RFVE8CVZWeX6urh4uabaQsK5yzMqQNOaQF2lJn7Ou/iW+HTL8z8nCHylSoIur/N0Xv/MT/yI36gpOzxPiHe1p20EFDog7oMjhwUDnBnG2Bp2Pqmd5vUCK0zcGviQeLDg1ynrnytEy4dGoqbMzyr+gNyhTAUJbA1oxB1lYcMxAfKvFX9W8nnWUcYD3QW7OB8v/mBNGDe5atVsLu2Ou2/2TSSLuPqfPdmeSdfHTUApF0VOAvFIMG+Qb+rbpunZ7epKtAW+Ev42yJJNGoCN+VSjJdqIZgxrJTuvaxj/Dbk8Oi+8HH8dnv8Fw5VR61d1MdfgzZqL3m47u5MjLfk8r8lOdUdjaVGvDwZ7XFqo80ZpWUKPHS8NO5TCwMOBR+z/I/2T/uB3H6djiruaPVfacaLqK4k6zy/jcKOdmZdGhB1kPlOGQK7sza+tEK0qC9fHpNw5jHEUNes+BB4O+5ah8s+bAstawSc40GSb9I1G8oK8sFHVetib9XBOiw0hHJxa24vaw4KR1ax530sjbCwzeLqb2waz1nzzjTlfqi8mU17jrMw0cGFPkue8E8eF39/vuxNIqdRhjylJMB7Zvst/7heLBbJogSLYCvCYzUnPkgJe4PTPLc6MqgTIuZmL5vq86HnIy6FObWi8qofqcT0XOp0sE1V1YcKa65BLXexY21FeIc9TG7ly48TrRLmdaWRcRG5xOOGB3RolbdWM6Wld1JpybfAvi7E77nQWTiaPnQjE14NQEJV89/jPYiHF9enNi20D+odsuPOn3AScDym8SwYL5AxRNKmngddL9e8o9l/sTvdT7rBO7XT3IO/0cflvgNG9X2bVrfnY5itp88fu2s0GqYXncicaZ5wLfD/29J728ymKsOe+fQQYPWe0YA78PXdWwtZi3BxVTfvJq+EJB4k4jj9UfHfueNg==", "u1"),
            },
            'x_1': {
                "dtype": 'fp32',
                "misalignment": 0,
                "data": packed("eNoNl4c/1X0cxVNpaGiHIipCPdoqdH8f7aFSkqJBIQ1KUxtRZIQk2aKQZBbSvd8TRZQys/fISvYo4+lfOK+z3krNYeT2JhVuswcQOFGaGsK34aKdF+/YLF9OvKuCPswl9kCYh5BqV7IJyMWXnzr02syD7gi38KqORK4P+KmPx24ikOG/FrSjjt7W+FD0nSTe2IsnsKe9jTu2yA3Ome4QWTGebl3sp9aO3/TY2IOZdr6j7cdTWNSZSAqw+kn3e0JJdGwn7bK05LS9A/FOyBnFKa9Ir84RHyaHclschyCUMEDjotdSdJEb1btdg56ghE2Rv4dvVfrsy9udmLtoGCe3OMPgWQrud3vCec4h3vgvZXg+fQ72rLOD1n5Jihj6gVcRX5Gz9BGdEHtL/ERndLXXkn3FLOwePcw61q+i31N+8oSkS2hTQAi4zInM+UkMWQS1IXf8QeqZEQghp29QDr6CiRP8aN2qN1D7cQ1dnm1w7bal0Rsuo27hNIQdGYkuD4ZrZ6NoT0su4vvGUumyCCQ0XeD219lgV+Mo6Jlr4XlnK9ovXGYLm16hddE+vHh9CAarmlA/ypZWJuRD2u4MTRHZx9uf9Jq6lvZTvWIU7E7E0ueyXJzqBPkucsGHISEEMWeql0ghl8B60vJ1Y5MmR7Mfz3XhNtqGO6T2g7HyAkR7PaEQTwl6pP2bZjsuZ/s6kthMmSHa5LqN9Mo9saPCDy2Ntmh8+Yh9PrgXsS5GmGzsSD2T35PWvLH0elsxqRQPUdRaC85BJwbX70pTsqYWfV8WSoUf1yIzwB+tGXuwuO8B5m4U4s2ankj2bs0UtYL4QiMycXkqIGvyF0/rm+j+nRfU8VWXW9QYhKyqYup4E8XdTKshxTdW3KTkmWQrWY1Fuf14+Pk+lhr4cin9gywh2g6U+oZW6Nmwp6oepO47TPmS1pzXprvkJOFBg5XboLF6A4lslcfGaV4kNWI7kpaMpOkfa7kG+/G09nqJQNpAjEI6DXE95gplnTGhhqeKXLzWKW7WOne0TLVAroIPJV52Z4OJ4Wzx+gJuvEkd6mo0sWZJJNWOPYpF89/BfFU4JLsKEL79JXft6UX2NCuXJxEUQaXe9RQ44xJ+VjejZF0JDezMQ52qAdejnALZCk0KWVzDVg2PIO/jdtBtFIbD1gMkm5JEX2ormPvy46Sb+4w2rwgjv29G6JBpIbUXoVRieoNrMd5IJqpPBGdaN6Jsfz/XMlGYPD3m0Y+sL4INd/ikJV+K0RkHSaT/FCUcqeU73gimd8o80hJmtKNuO7RiXUms3g4Go7tIrUENYdN82aRrGZi7/A6ta13OPXuxAtrtgZRYWsZ+G9jBemcJ96Awld4e70FL+Ws63xYOr4YFSE0zQ1LSJVyoShRYybehvuck9ijnUZmGF6V89aQxH/dDY/IXOj9pDTVpXCTJz2VI0rkObYcIJrM5lee/eBrEnd2QVH9+vRDzwqeNFyGnZkn6C4qYsOtLZjE4CI3x7uAv/8XluCagrGMQ6vqe3KWyPqYx151eGU2hMyJHaaNLBa2a0AO99HCsFkTiz4doko14hWP3ppD9SVl6UCnNK3hZzqRFVCjPuodkW9Lp5aJcqN1awUv37qNVNaVU/2cxe8bPwramr5Ar2EUWh8Ros+Ejclb75833XdjQpLJ+44xMqizOpj+3xlFj+g9OJykP/pPNcXzEXYSMPs39VvtK8tMUmbTPKshvukehTi94Mx2TiWWdR61PORWaneK8jdOhUR+Da3ZmNNm/BlP/2tD1695oftSHJ2Nvkv5ZCUp73o/VL1dART2SJik7oiTRgUZMPMJOXnGFbQXROY0ifOObk9LjQOorryT5LZ5s1N9qfJ/FeFqZ7qS2Io725lyDbdMcxPfGUaaoP734049PNwqZqspjCtifRSJi8awoOpuyT6Rh2pv32DWyEKWHjGmHsTFKi0KY3vHbkF3bj8y2KiSsXkixk5+yymQxfJ70kE3zz+G9O6ONG6L6aOIH4G/cR1q9WZOcTB+xTr1ExNZ00/HEefCfZsuV3ShBT6MlgimHjtQNUc7lEGphn0hhhBR3vw6YOmcSJr3UFbw6ocb1/+uwxWunU5Pld8hHHEGqzTGSC/dkRQtkWdE1G+6jVRjtbTDgrtikkv3aS/SpPow17B3k/nM6C92zAiQUXmSvbn3E1YZEdjsvkKqvFtHp1KtcqlgwRGTruf4ZR6CrnkF3movhLnyLIu5Ew2NkDflLvueqZx2kk+etSVjLlQv2ioXX2T6am7eRXCNfcTGhcVRpbcf0RO9R9rdH1LM5gvwUxLne9ki6pm4Ji7mDTPpoMakOv8OXuCgKXcUgXjIBSbLD5OOlJpgY8ZjkDCrRm1mC255qEAR8Q6pZOJlXZ5GKdT3uzAxgQ1E5VPYqFZt8W+i0+VvcNT4IoVGFpK2cxv4c+c4yt4/EG6Pv6LS8wXunmkmhpmA7nD/S+d05qG6vYKPuudDze2F0a5QdiSGQ3quN5KYv8YO5wwjoHXWikMsyvIG4QJI5EYRI5edM31cKuUuSeezcK+6m/in2SLkSGpdCKaztN7daTwN7hR9SiLYLjRzMJctveWiRaGXuzXOhXF6ORe5vETKpB5MGB5BmfJJ8d82mgqpPTHX7DXrI7+DK2lZwWWtSuYrAGJridfr9MZEAEuvVR9wRf25FTw0bvcEb7T/DuaXH53Oxnj7QOKtAWzZNgQE/lvf4YC+EDb1ww1GC+BNNkLjYFfHZZTiZ0U4ha6vxZ3wAbi4KoLAvDXTBVIq0VHxpsnMz+Fki2D9hAf78TGU5hxmv5GgOnonYUSN/FZmeCeUdtA2j2elvMDpHlPZJWNKZF2vJptQBF3YM4c2z3+Q7+ANJB0NpXNJy/JFIJqEUL96B5lg6bizP6v+II9Mwl5wiBmi7aD+il96BkOIJpM5Uhb1GK+b8dcTmiU1Qdmrh5MY7M/V5Qfw1b6JIzERXMOz6nOTdFpO8uwoV1ztR9vupnNOC73gkZ8zZvCA8qFhMBT/8IevtgMYtwzRrixt2pv3Frg/HIW75lUUpv2D8ZjlMvvgUL+3u00YpX1h42KldvpiHxIw8Ltl+AMZaRTAtXAz9J5soOFUBnsXBNGA2DqcWlJDMmSgqm2/PMtKVYMRfwh3nO0H+WxoJH5dB8937ZC1Tj0PXn9PMqHxynvmIr6fqRJrlY3F0kjctSZ4PC7ux5ODlRq/vG2PVdDMydogXBGnbQ8T2FMaKqatJLr7JnflTRlsOJ2Nhdy/2TT2j+mP3KpiKlxBvqI978WQBd3L7Tsj9dMKc87EI7cil/fMXcm3a3rh1L4ZbPq6fKhCNRxNeY1hpHC/rbxrJV7fQKYkk7CiOQme8OQX3RbIrBr8o1nIhSU5cBZ2iAtrbKkyOHzvQ/Mcc7/wvYGeUIes/KyuYOCGT1kjVk3h9AH7qd5Hvmp3Yer5V4OeiRRMUxmOf6CryVYtjYrMdaNs9DW5kqjDc5PWxNiOO9J8H0T7lRZzq62hYBD3C3V+2mH4zGFncTZw+Ykomqz6x1jxXnNwRgZe/06g3XZfb/S+/L3XX0qWIQG5lricnPViDHVl/KMRMCW22L2jbthusPd8ArnjNqTB7nkFKA51ZWYZNux4ws9xyBDkp0y2VAC4/JhozW6xZjUcODXSexqfg7xiTHkEm0+fhvrYGbnq0w965FBsVnjB9pSraXVuE4futlPfXCCvrc+C+rJn3bEkDOW+IATcmiQIdrLnhz2/pYaU4pmqY0K4hX7RfasAUqwz6WbYJXgUW7Oup7TTRI5fUz3lzeRI7uDX1xXBOs8blyRG0cM93+JfGUk9mHJ27N5YOFeix0pHFeH06iubbBJJBwgPu8ocvTFPGGhe2dFH57UbSLdLmfZVqwKz/7mFNTCQsm+LJzfMktRyZSFleh/FfcCJXJiNB4yd1wPNxLVM4K8/d2JdPO4tr8LHQletoH4Nl9z2g5eiDvk2zUM979+/fGdO896Z0WmQVwuZ7kWyaIaeeO4drGq9Egu8NaNWyF3ioVvCqvMxJ+Hkgb+dFG3I44YOtCUagS/5MuKuUGzx7Ei3Tk6g4MA81scGwbAxm14P+aWO4itd6NArud0O5yDXK0HRQwko/exL/1Y6aA/U4d2kl+/qhC/fu6rAb4hM4n+zT3M0Oay709iFaP2Y8vnepwETrHUJqwwXZ22di+B8LfQ6PpdJPr7hE22BeodZturZ/Mfsiw6d7N59gV5AoxSkeooWStejVMOLVCFzhd/snnTKagc9CUuxW+2cYCpVBWNgDLod7kP+ykiloE71dspTb/q4VVp+qSbXYjZJS43BHU5iubaglvbYifNykyzrnHMXILWIsbn4al//VnJOxKIdwQSzFWoRTy4YSzDL2p985alS4eg2bKmmI0no+uc/IIrntc8n68UX2hJ+J9aK2WJXjCuMnvrTSJojjHhThdJ8JX8L9OVe8Nwon2hNZZZE6Pd11HkY3FzKPZ02IWljDxLaGgKUfAT+xdL2TjhluHEjifSg9hkcVa0hZ4x9n/MgW5P/r1UerhzmTGS5IKLchQZQzDhrHwPf1WGLaNTR4uAg5kyQo8q84bzT/JVl5KNGWt4dpr+gDTFN4h8Gjb8hS2YWWTsyiqmfrMNW0jEr3zKM/ni2QSn9KMS8foC1lBwUUVtLzqnoMXM5HrpQfNenu5OxcMihs+TKaKRKLGJE2ppnyHwxGlVDW0DtiX3XYmmvv2ftDsXS6eRcsRNXJ55gLhQZbCGwvj0b2iHNI8F4KsdImmOanYPbDr9juFI8ft6/TaEc5SE3LJr93uUyxognLNLug7yojUFT4Srtj/BF/ch/Xts6HqmVTcFPBkuP9bmaR8xlJin1Eo302qq5/oOO3hLiQ1CEYdqyi9aXn0bzvOQyiDKjS/yXJnRfFssznVGfuQDETUpFx+z8Ujff890970Vs/ATu80tj0XffomJgjxT/15YlZNGKh0Dv6aFHMUpZH0eWer2Ry7i23UO0bifes5CanRZNO51y0JFVAtjsRNkMurMjTEwVzJXB8sjsTGarnjH4WwtiwDOLRTlgrq4mWQ984WvWZqU0xQ4ZxN333tcEIXgP5uFiiY5s32p5+SToac5j0ra6w7r+mcBoexPWaSPo20wBs+wP0fpvNbl+vprSbC0iMV4Sd3mcheBJKQc55TDDNkOfTWc88t0xkikV3aGStARZc/64mOleF69qRRS1Gg7h8P5jMxpXQcMxx+jr0HwzHL6Sx8VLM/b9eXM/IJ4cj5rjS1oLRFypptqYncmSaaPXZmxhOliBb63VkFv8Ou9IPYOS5N+Qa9RAZvAnw2AriyWninUU/rP8shnXlY9KmMM5X8yhmV26kln/8K9a6jpkPWNGYfxwk+f0obiybwAKHCqlTeTtN3uBIPjrltDk5Fx9zD2BhahMbkJKhWZIfSKquAbp3yrGfX8gvHttALTpNFHYzDCumOFDG6d+IiYjF1YNhPL1Rt8lB5DXFrQwlo0leOPs1Dee6t/BsNWcRa+1ERJY3LzlyA2tyt6Cr/35VRH8rmWzSo0M3S0lD1A7atmMxKiOBlzGlim02GOQW2SdjngqjYb0EDAbYQP/TWaa3jsjqXzbsan7RVCUnWDU0kc7iWIoWm4Hly1aQ9eJUQeSjbSio9qIwp1bOwugW7X4ZRoU17u/fyHeRypsyKPn6sRvWETz5UcO4bBtK093uYjj8HdsTp88k4u6RcGoC5FJySdgU/EVGQ0xhdQEXZJGGRD6RokUMvK72cv0D47mjDdpwsLahiTxfqgwJ5IesOMfFSE1lvSvcqO3+i38bVU1RE4eAFAsal95DJi7N5NpTx/2WUhEw+yo6d/gdHku940zjv0L2hBeWPh7i5NQ+UnarB9fTl4W8u9EUVWUNlcO5JGMhxh3ZHYl95U3Q0x0QsE9+AivtHG7YoVagWuaND5ubYayuhMzlQe93ry2BdFIiartHcKo1fLzd4ogEgQ2JZQaiccJTbNQLpL1hQmzOipWkrHORUtY/IKtp/7GWrbF4uPsJGbI2Qe2ZfMbN61VbePU19dWVk9z7UkjaOZDzLW1qfvqZLnXmY/iYHEWOM8BA5l3u1ZFkTN95jfur2I6bEtG4qzSbrIz72Hj2T7dkR8yobsUuxWfcFNnTCBFpQ3v+Emakc4a1HnvK+u38WG/fQlgba1K21E5cj9tLaTrhMF8sCXOtSZQ8uo0ZDOVhn2M5Xnt3C+T/eQXPq6jO256Sx2qRl/F3btT2HBR6CkFc5p8nREdz/NR/XL/PlbtwcSKufbsPh6oFiJhSi1M7Pwq+vw4me80HmDX/CJZt2cLmvD3J7zRPh29uHNOZWgINSVWSkHm23mvzAYqbr4KdnwpY75N+fNXMJ9+PFrRp0Fpge/0VKVx9w3TDncl/VBLspydzfbPArE37yGztT9jJVJGGyA9UTlxAUh4uzKL7MU4rn+NS7TgMji0XFCybC9Mlevg9T5s0RceiuusyzXC/yOrUXgjUVRyoQLeClKQ/0xKx05RY5UhPrn9ijal+7FZaP1ZOdxfcsd9Bb1XPs93+kZxlrzRGBzzEZpVR0JwaCYVjHZxeTyH3d8pZVmBwifKEYlGv/IzuRERQSlU8rbauwbWm93RPqgPhGYVkNnIJbbLRgfS4LYht0IXeNl+yeh9JEop7aUakJwnMFmFJtwX9tpcitWtm9Dz3IC216yJzqyAEmouys79c6aJ3E9aPSiDh83pU4PsezR/6kJgfgBVyO2lUxX9sS/8JrK4S4a+bEoZCRxtOJPEQ3HN0KFPxN2kVPeXiyu3oj14zy5rhwpvtpkSbKq/Q7Y3tiH72AvJKlXTb3B6imzrIXauBWc9KoqvLnJnulrtUvzwYH4bvkZBiCIb1C6Fu8RDaFik0sCqCpVkOYFaFPP+RyRdcujOOr/49ljZMnk0z5CRI+vI4LDa7il1K27GoOw5b73TC5O9YTj5lHIaE1pJ79BB1bLtFRpGPKOiCP9kEfEGjRC7KZL/yZk64T10WSfjGj8PH8CCqfv4KCpOsSfF1Hlk0BLKR2wR06myVYJ19Mo35tomGTTpx9dhRfNRooatO6hxftZrMGm3p6xYnNiztgkbzraQR74+48HNMvyCZXrTvo7pxnyknwBV5UunUp30W3eZOOJtdw67WBWKEqz3Zrw9kN5w2UPmcHmZu9hCdupbsmHgCXtS4oTv6AxcwIx4zTiymaUK+vIcqrTgeGszJ6fJQoXGGTLXdqGNdAOVucyZBVw2np35OrbqiB2GfOgWu6UoCp5HVNNf3OcRXl3FX+EHkdzWe1q+sw66mrbwrFyTRVhqK20/92J5uaYhuLqdSfzvUbRuidvcnnJWBPbYElrGlhulU61ZDj4PzOdOlrVCXjKOJ8ytQrdoJV6X74O15jSM3Fdntvnvs8XQ9WnjFhDX5WcP6uj4bRhyUZkpBT1Ed+5Oaycgun4wWPaC5R1TJ9pcH5Bu1UFK/GUs01VhTuwt5m2rhCZtJM19r4NMkd4TpNNDKzzVM3P0KXpa4YoxCAFSWd6PDREKwgwunRNVkjA0eRuPRRxhvX0+FovcRrihG/vOeU2BeIgut2U3//XJle5vnkYXQTW52sxD2SCxF3f4Maiv+zPosinmfgq0x7e03UuxfgPSWXmgUt5LKNSOW1lkG/2cHaZ2QPVwmnE6KHfkXTcMzmV9pP6bzDMnsy124/pVFXWsLrbHVwK1zYjiy9jStUPKgkxOdeIqavki9Zss9+7SYd6G8HhFDjrQ9cQA7k/UofbYJt0gxjlJvZNPsSjkoifdh6ukFZGqsRkvF5tPIcz60595MrvlADhUK1XDv+6azAz5juM4z4ri93ZjNipUB1vhwb4oysLRFBUljyrn/fgyzDbMn0ecaHnSkX0FMSpyev3TBydBYeE/eB6vDbzjx7NV06exO/scHNjTF3Rf6tuZ0a3M0DVSlsKd9p7nCinoo+3RwH4+Fw/XFLHSZ7wd/oAyWBtq8QcN3bFr+XuwscKQxO2soMS8bfL/tWGo1DW8H5Omv4TjYP5alV696cVz0C920a6OgUkY8x7eC+acLaI7RSuTnjcb78mg03H2LrK+1zGTjXjoTymh0cD8zm/oS7ZTNU9XYgIBZH3FVvJ6UbmfRgWJdFMVc5hKm5lDfxpdUeNKQrm3dxk07VsVdvVRAFJFMW56W04dr5+hMrxBT9spH6PEVUMtp4RIS7OERaghX/06exHKGUxG+rPGyPEJ/+6HqdACnIHSS4j0CScOSj92f3fFqShBy5i6muPQi/DG8BUNbJ5b6oIvChjtp/Qo/SM8DK950knTfPKC0kfdpcGQQ7hYvxJqKt+Th85bEn8zick940uacVvyMHCYd2X1Ybd9Ma+uu4s3SQda4IA0nTv7lxg+o0tELTaRg58KEHztz238K8LMlmLq2JyEh7KNAbkQezDUecQZDvrw5P/u40+cYHkoGon1cCmQ+OeP602lMY444HNdLw+JzI4KTBOxa9mz2xFCJREzt8GzxCkys2U7dAdmck/8LlpfhjcEdo7n1Z/IFq/xucCucREhsfBbvQSxRr2MnL2jGU2gucyVh61a0BR5nQgGJmNwagBKpazBqa2KnSiWwIGQZIiSL6cSceOxKSmNToizYhMY7FKFTSbdWf6ciFXd6MvY5bQz3JsOfTbR82IEb1K3B8wBwcoKT3K3zXlxTug2Ldpbm2hRe0wnFNbTL9ACTKX1Oc7/ok9AiU1pqu5DGTFKG0yVXEls6jiasKaDVwn4kVhctuPG1HpoDHuh4MA1Vk9RRoZ+NcXWPsFRVEfW3JjPVhER6NiWehB5dIk1NH1q2qYdEB+7xciTjybEhFM77BWRk8pPe+n+nUedCqPHKFyrM/YZMq2aqm2/AdfNjoPjQkl4MRWHRLMbNF0rlRQzrUt7VidjR/ZIeKIiyw5KZJFe8l60/dIVC1o/B6q329DlhBpYEMF5a/T+O4f/jyLZESjw6H1l7WiGQEKb937rh1CVLM1T/MiGDg3QgIgsvxdfhd+NOQUf3dUoqlKZLxtZoif8tGDmjkqbFXiWjulA66jCPPbr8hXqHiknk0l/SGH2Ie53XwMVofifNpYUkwS5yM0paUGCeQ+80bkI/PIN7WJtPagOSxGueT7vuL0Hp920QMztEE5g/98yYD8df1YL4KY00spEhV+Ezhlv1abA3iNpdrtPxtcFM+o2TmuT3UnZgbyoulL2h4uCPzOfLfIyJTqKTmitYmVws9X6oYaxUCVbnnehR8leMmNvCG7FfHw9vRHG3b3A0y3gUT3iSCYnGXyBPhQqor7CHlcYwl9PdQIMm50gqxoqeydbxv9TqUsKGKVhSfp90TJIEkpc6UTHjLXuYcBglanHovdWNOewSIj44oqrxLg0Mb0VLSAOyI//i97A+yVs9o/frgzFXxxSdO5VhVSpFSxLd6eehIa653oF0i+IpzycbujnL6ey2cObHs6SK7xtYrXAVHVds5X6rVQv+8C15J7mtUPXdTWe1/dFxMJkCV9oja8MvFK/+hByddXCzzaF0k3OCxCdNdEuhH0anIniTMlZiySE17uQ+FRTJ5XI1d14hU3CQZFc60dKJbiRIdecOr/2FyLJevDpuhrMbrZGpfpl27IujKXeyEWaaAveyIQT8vUYvjd0o+VAFJ3FoP913rEOhz2h6e2jn+qSVOWSjlMaCb5nSSqdlWNTyma5n+FGtnwNrWWeFjPS3VPGrgOIdP2NBdyZJCPlT7QJtYv5ryZvq+JeLl3FRdtNobSGPe78xh72+fZe1rfGEzqt0dibIlyvYXIEMgzq6OS6CFBxiIKciRs45bfil7o77uW4kGTxMNVq2cF3gDPHEHIqf08p5futEUE0cjue5sLNRGfxWwwgKnSIK99IqzMv9QKt+pgu2pPzkxYVVkoyuJPpv9LMF3UGk6fQO4yMSaM9/E8hyVi7uSwtzPcEBuF67GS4GH7hNWTYsaFI9OZmD/fKxQNLLKJr5wZNtaGlAv8IghR3VpQ3mS+h/zLK0hg==", "u1"),
                "judged": packed("eNpjZBwFo2AUjIJRMApGwUgDAA3gCAE=", "b1"),
                "low": packed("eNrtwTEBAAAAwqD1T20MH6AAAAAAAAAAAAAAAAAAAACAtwFAAAAB", "f8"),
            },
        },
    },
}
GUARD_BYTES, GUARD_FILL, LAUNCHES = 1024, 0xA5, 3
TORCH_TYPES = {'fp16': 'float16', 'fp32': 'float32'}


def compile_case(case):
    function = case["kernel"]
    names, constants = function.arg_names, case["constexprs"]
    constants = {p.name: p.default for p in function.params if p.is_constexpr and p.has_default} | constants
    signature = {name: "constexpr" if name in constants else case["signature"][name] for name in names}
    attrs = {(names.index(name),): list(hints.items()) for name, hints in case["attrs"].items()}
    source = triton.compiler.ASTSource(function, signature, constants, attrs)
    return triton.compile(source, target=case["target"], options=case["options"])


def upload(case):
    """Each buffer's bytes between guard zones, and the kernel's arguments."""
    import torch
    from triton.tools.tensor_descriptor import TensorDescriptor

    zones, tensors, arguments = {}, {}, []
    for name, buffer in case["buffers"].items():
        start = GUARD_BYTES + buffer["misalignment"]
        zones[name] = torch.from_numpy(np.pad(buffer["data"], (start, GUARD_BYTES), constant_values=GUARD_FILL)).cuda()
        tensors[name] = zones[name][start:-GUARD_BYTES].view(getattr(torch, TORCH_TYPES[buffer["dtype"]]))
    for argument in case["arguments"].values():
        if isinstance(argument, dict):
            tensor = tensors[argument["buffer"]][argument.get("offset", 0) :]
            argument = TensorDescriptor(tensor, *argument["descriptor"]) if "descriptor" in argument else tensor
        arguments.append(argument)
    return zones, tensors, arguments


def launch(case, compiled, arguments):
    if "kernel" in case:
        given = dict(zip(case["arguments"], arguments)) | case["constexprs"]
        arguments = [given.get(p.name, p.default) for p in case["kernel"].params]
    compiled[case["grid"]](*arguments)


def results(name):
    """The outputs of several launches, as NumPy arrays. The guard zones are checked here."""
    import torch

    case = CASES[name]
    triton.set_allocator(lambda size, alignment, stream: torch.empty(size, dtype=torch.int8, device="cuda"))
    compiled = compile_case(case)
    for _ in range(LAUNCHES):
        (zones, tensors, arguments), outputs = upload(case), {}
        launch(case, compiled, arguments)
        torch.cuda.synchronize()
        for key, buffer in case["buffers"].items():
            after, start = zones[key].cpu().numpy(), GUARD_BYTES + buffer["misalignment"]
            assert (np.append(after[:start], after[-GUARD_BYTES:]) == GUARD_FILL).all(), f"a write strays from {key}"
            if "low" not in buffer:
                assert (after[start:-GUARD_BYTES] == buffer["data"]).all(), f"the input {key} has changed"
            elif tensors[key].is_floating_point():
                outputs[key] = tensors[key].cpu().double().numpy() * buffer.get("scale", 1)
            else:
                outputs[key] = after[start:-GUARD_BYTES].view(buffer["low"].dtype)
        yield outputs


def check(name):
    case, launches = CASES[name], list(results(name))
    for outputs in launches:
        for key, values in outputs.items():
            buffer = case["buffers"][key]
            low, high = buffer["low"], buffer.get("high", buffer["low"])
            allowed = ((low <= values) & (values <= high)) | ((low != low) & (values != values))
            for at in np.flatnonzero(buffer["judged"] & ~allowed)[:1]:
                count = f"{(buffer['judged'] & ~allowed).sum()} of {values.size} differ"
                raise AssertionError(f"{key}[{at}] is {values[at]}, not in [{low[at]}, {high[at]}]; {count}")


def why_not_launched(case):
    try:
        import torch
    except ImportError:
        return "PyTorch is not installed"
    if not torch.cuda.is_available():
        return "there is no GPU"
    found = triton.runtime.driver.active.get_current_target()
    return None if found.arch == case["target"].arch else f"it is for {case['target'].arch}, and this GPU is {found.arch}"


@pytest.mark.parametrize("name", CASES)
def test_compiles(name, tmp_path):
    run(tmp_path, __file__, "compile", name, timeout=TIMEOUT)


@pytest.mark.parametrize("name", CASES)
def test_launch(name, tmp_path):
    if reason := CASES[name].get("compile_only"):
        pytest.skip(reason)
    run(tmp_path, __file__, "launch", name, timeout=TIMEOUT + 120)


if __name__ == "__main__":
    step, name = sys.argv[1:]
    if step == "compile":
        compile_case(CASES[name])
    elif reason := why_not_launched(CASES[name]):
        print(reason, file=sys.stderr)
        sys.exit(77)
    else:
        try:
            check(name)
        except triton.OutOfResources as error:
            print(error, file=sys.stderr)
            sys.exit(77)
