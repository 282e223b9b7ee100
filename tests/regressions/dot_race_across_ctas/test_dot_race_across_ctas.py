"""stage launch: launches differ, with cast descriptor_load dot for num_ctas (Triton 3.9.0)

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

BUG = 'stage launch: launches differ, with cast descriptor_load dot for num_ctas'
TIMEOUT = 490


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v7 = v0
    for i1 in range(0, 3, 1):
        v3 = x_0.load([0, tl.program_id(0) * 16 + i1 * 32])
        v4 = v3.to(tl.float32)
        v5 = tl.load(x_1 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v6 = tl.dot(v4, v5, v7, input_precision="bf16x3")
        v7 = v6
    tl.store(x_2 + tl.program_id(0) * 256 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v7)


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
        "signature": {'x_0': 'tensordesc<i32[16, 16]>', 'x_1': '*fp32', 'x_2': '*fp32'},
        "constexprs": {},
        "attrs": {'x_1': {'tt.divisibility': 16}, 'x_2': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'num_ctas': 2, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (2, 1, 1),
        "arguments": {'x_0': {'buffer': 'x_0', 'descriptor': [[16, 96], [96, 1], [16, 16]]}, 'x_1': {'buffer': 'x_1'}, 'x_2': {'buffer': 'x_2'}},
        "buffers": {
            'x_0': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": packed("eNpN2IlXTl8XB/BSqPCTUvGiMoSEBlFp8K8nTVKGBj/SYIpUEq8yFL1nr/dz1nqetfY6997nnnP28N3fvc9tKCoqerO/v/8zyWKS3ST/pGf3khxMkm73b6TxaJKtdN2WxuU09qTxQxofJ9k0vz09m0zj1TSuWutrkqZ0P7///9/nJH+T7CX5kuR3kjnvviAl6f3pNC4kOZGuY/936fpAGmPeNfdx3erZ8TQ2JhlO19fTmHV6bp94Np7GdfPi3VdpfJtkNsnNdH8pyax3x9L4JMn3JGH3f9n+lX2hY4yL9FpKY1UajyWpSbKR7pvT+DSND5KsJKlL9xeThF0P2dlA79h72/PwaWW6j/mnkwwkeZSe3U5j+OPfdB3vh6/ChvBF7Bs+nBCHH2m8TM/wX/j8X7ZHbM/wURufhTTQPyT0jZhfSFKWZCjd30ljrN1rTuAjYnc+jQfoGGN3kivWiLjXp+vRNMazdTgLnIRvwr42Osb9rTSWJumh87ck23Ayb+5/0n8VSdZgaY3+d9Ozcn5Yt0cnLJ5gw651QpfnYtkO79/sN8xP7+wbmL3PH/H/L9KS7muTdCU5xCeBzSn/B7bOimvIYJJl629asw9+D/LzInt2+buZL5r4OO5b4K3ZfdhSz4Yavg6bOuCwxX9P5cs58ybge9Baofs/9BiVP9fxwBUc0ATDsf/LJDNJYs/wc5819uC4GkbrYHyc7S/4N6437B9c8jHJyfRexPELvAbmA8ex3hR/jZq36n4XxxQnGRTb2PunOAxZu8s6RbjrMpuOwGWF/7vwwAoOiBx7ROKd4JrI9e9w9izJDj/XW2MMlo7j0Ij7EluH8dJhuj+AhdjnjPw5xIZZGPoIQ0/lbyMfvTRnUB5u4tzX9iuD2dP+qxXDn3KnDGYW6RzY6/cs9O6Fk1mY2sExMT/w9cAac+Lczqd36b4hD4JT7sDAfTY9g4U7+CqetcLqAD8+h9ngiNcwEbYGBkPPiO+o++Pqz4S1ApsD9qyWpxHPbvrOqQ3Hcc0NXFGmvgQ3xC844I14RR0ollulZIt/atTSXrrmfDgqzu/sMccn4/ipxX4rOCt0fotLBul7VzzusvmRfcLu89aM+AVuKmHorjguyI+LsL5lfjccRH6/5NcGtS/Gz/LnmL3P4YYr4vQYPxzlv1/qaOTECJ6eFJvz9t629zjuWVIHL1qnB8baxOuqvZtgvo2uh9i2jM8b8e5rUq92trP3Af1GxamKDSVkHLYy1ousfVxOZ/sn7LeBj/7x7Kt+ZU8+noKRcvEqg8dSnPyMj2bZmvuQffk9hk8W+GtQDi/iklq+CdxEjb4uX5ZhaptPcgxa4KxOnuT6v4nDBtXeCjVgW81sZf85Oq3ywxE9SzEdHtJ7UVxDp9viddm+93BAH9wt82HoexNeS9kc/iw3Z4m/r4n9ND8O67kWrdHv/3n3j9j2Agazzefwa87PKTm9Jv/CbyfxbzHuHYPtSTzbAzMT4reOI6rplTFSiQfL6Zl720v0XSvoy+b1G6vyI56dkmejYlVl/TmYWqBzzveXuLlSb1ImViX6nTK5tq9O/hWHjoKe7yddVti2qi7kXiPy64f8Xle3hvk690ij4tUn96fV0lK6FPN9YPI9bu2k2xO5tMXewNEIn2W+Xeb7ErY06wtOiMtDPgpdPukrbtnvixhuicsFPqqm+yQ/Zb7pkwdX6NgpF5bhooLeuS9vw/dTsHZY397BlrO49WcBL9TA3EHv99vjtL6tWw7Nq/ml3puX22swvsDus+J0iv/r4HBK3d/mm3xmGDKediY5Yq0S9e+xebfgcd1/G3isEw/U4Ls5vihS25ftsQDHOYeW+KjZeeyw51/Uyu9wsyInSvnpi37koh6k2rsj+vVyepfwURecXVM3bsuXaXX6k5ryG+Z61NBhPe4Mfiu33zSs53o2hrPy+WFGzH6pRaviNKcPyDw/JN+X+K5aTo3D/5LcrHPueqU/G4LxLpi5pe7nM22XOC7ocS7hw1dq+wi9P+hz+kglnmoU50PqaBFftasPn9TIw3zyDf/9YXcpv6+JxV/+GoGladg/6lyzo8b/4adH+vNNun9nU+7RNwp6vFqxPOi9UTjo9qxJP1nrbPIWH/Tx90c5lfvGSfNr+D1/v8jfNlrkUpPvAc/F/QzfrPLrV73VB33Se7zcbY0KfchV3DEoN7bl7Yrzz5Q9NuTBH99ffvDJsDzuFfMBXH/KuboDNx4Vrzd8tCVXasR9Ao9W0qcS7414tx8335J3DTByBs67nfeacPw7dfUwPhmQ5zN0+QSPG9Zogb07akMZ2cOVG84Yec0D+pJeelxQu+7A0wLsbeOYARh+zc/P9Xe74n4BZ87q6144N9Zbfw8X5TyqwheX7Juf7YnPgljWyvvP7J7Bbb/wYIuc7yzIsQe4rsc5aaDgjP/DObBbvR8u6L12favaoftFfu5Sv9boc5OPB2HzpJqUv1HdKKhVnXAwB4/X6VApVzro30Gfq+pC5pcqz5vwUz7fNFpnFH/n2t5o3109e7dz131xeyO3hvDLW74toeMCHbIeH9SjfnZdhZ8bYnzAXqt8cY9fWtnXb91SPnxDp3MwUynvK2CzE/7zN8OzeuU1cXpJ71b2njd/wH0+r+3CQhWdnqjf8f59MR6B52O477d61qXvntbnlaoRPThvx/7L8ua3fq4PfzXgqV44mMT3+Sw1zoZi7+RvsO/YPKN2LPP9vBz8jhNHC84pn50ZruG8PvV9B3aa+edFwbfRYjnZTfdN9eK+OC7y3Wvvd+oLm9Wi4LojeoEZ10/Y1gEb7eLd4r9Weq3jhPwdLtfEa+bkb0ydePgtjO3giPcF30ra2bEN61/xyZi8fmXf3ANdEdfNgh6kznmmDle3qk/1BWeab/qOZ9Y/4xz4P992IB0=", "u1"),
            },
            'x_1': {
                "dtype": 'fp32',
                "misalignment": 0,
                "data": packed("eNptk4sNxDAIQ9msHo3NwmhXEQxOrpWitPzyMKkZH3/2Qrx7zLfFXo5t5zfj8NoNskcVxMTy3ddeiMkBz1rFwVoxNo0F7eSALJ5dvHkuWcgjbN1vcTlOH/2ZosylBWJY+6yKZ59kzZ25a/KpqV+apvasg2s2wsu6ySsc6X+qJ6u8EHaI7WO+XecZFghjxpNLexIW+lpTztb+9bhn6Nf9cvpC4uTukb/vUlz9L9FKZuYyX/agsz30Lk27H9Grc+WMzomzr+aRO05N+06ZsOKcp3+wQ5hYl/8W5wjJ3bP8AZTxwMg=", "u1"),
            },
            'x_2': {
                "dtype": 'fp32',
                "misalignment": 0,
                "data": packed("eNoN0Is/1fcfB/BSirKIFUOGaKudZOWyFJ9XVK6LGvmVR0XTRcpEapajXKOSIseO+7UzCTVdMJ3vW+UuueXWRRFSSe63sv2ef8JT4Vwms5epRcPyGvo+5msY8D6wQFcR1PcMMekBgkPwKCIaQ6AXN4aXJXPJyjCfrHeISF5XwOwKZpFzmgK5NT2AR+Zt5IaexlnRVgqq7KCOzgAMx8mxp4fTWMGOdYj7NwsFksfZl1oB5axQ5qr0DFHz+m9yzMjl9DNacO98OcnzjrMO7S7aZx+BH/9MgGtmLdv7oY3eXrGEnVcaQoNewI43TTt7ypDUpc1CG/jEHzwO7RvPsXLSn1bufkajJiJ8zuiHYlweNkt+IS/Z98x0bIp9vfcgSZ0M4u7teods3ku4rP+MfPkaxo9OYkc9CBI5TlRffIDZiJ+gcU8kCU/Y0uDBUHhbKJDtol6xSLOHwJMxeVeURlW2OmKljdEUGDYE1yWd1BzghBYXP5YbuBabDq8jp+gc/KPxBr1Gn1D05Q61RkubSGj9jtQYDUoovUeXB7oYaSUyzc5rTGcwD5afs8gz4A0KU8nYpruYLNVl2JwsDWwxj6WNwgz4W2XDxiGTdK1Os7zWZkr/VAu3qjps9+8jmZ37aKb8M07uzYTivC4kDNUiQvCMtRseoZLSRG6znxd+OZcAnw9HITd1ndZIpyElsoH4+29ghN8CHbMlNClnTdV2fnDqFDE3/SAI1B/DyWYQjHnCY8iTHuhPs8wTu6BXLQml4C009lyGi4/wxpp9K+nV7Q4oP7kMgUMyBCUj3PjicuL91UuZOolkdqsXmYf94fBeTBaGCrim5cUZDNTgTn8IDtnrMJXqmxQ+n8+Z2kzTxA8PWf1Kc7I8Gouzc2+JU7MyUDs/nBnca+J+dXrDjowNsUBK4coTHnOWG925+Il2jA/rEf9aOhwMfkP0aku62C+m4o+nqOZVkLjevwCZrRUs4M4ILJJqMXMhmaq2ruaeSAzT+1P5JC+9joJlCymPG+Km1qeQxcFCdOuFQ8HxDSllp3N+MWoUG53PjCL/JFlBoTiq+xLFb3MmzlTIZduVYjJwAwmXT1Lh/yKY3HAtLq/5CPHbXJyJ3k2pzcbsuN1H9pdPBZsRlzOzdZMsX+opnE9fIMU5n9gLc1M6ciOLAgwmmXGjCBXXk9m1yWZ8F7aJVCytKQRT+F17Nm3oqIDEnBbs/GMteU7UU1TIK2gul8HVYyFIqQ0zyUivo9S2FSZaPWKY2o9RlUYAWX+YpqimLXDYADROCGmp7yDt4Wdwi6p+5QT2p0lfeYwlycbRy8kINJSVwPfvJvIRbuX8i5TIq/sGgV8J+2OXMcvtJFmoZSOtbAJ7dllRuFkPBfDETGgrhYEKIern2tJIZysNLBRzJcyA5m8j6JRxdD8zAUz5EVTV0tFXtonN2/ATfFsdmHJEjUlf4gx8Rp7CXFVOXLLajym9j0fTjglgnojOJ/bQEgEPVuXPSL467b7R2lEarZrhDIqvo7xPiO2HGtl+n3bcLWZQ810Hj9xEKpM4wez6bJlgJJY1K3Szb2rvstnL6jgzCxn6Wb4OC85HYzC8hBwXDbOXkcU0sUqSFFV8mf9iby7yl3HqWrIJspV9XPhPA6xRto6UvpThhSmj5MwCZq0xTWbhMaj39GB7u6JQsi2L5n7bSbkq3vRdWCTLMRslVzctVN2xMpGvrEDATVXSXTqf7g7GcEdGz4pn+prgaGQDlYqrxHukSm1eo7SvNx/O0aZsYFzI7W9K5TSFarTMoJlMfc/B1cWOTW+MZZpFn2hH4VLyk8yjacNR8pJLIImUSurfrgR9mXh6WH2TEwWYkGaeAKcieTCf7U/JTwKg11XIhptOUcKqVIppKcIWHytu+aEZ6sI7TneokHMJW0TKLq1kK55BiucgVl6N5HiUxL5KTWMP0rW4NWGyOOkQR7aviTP3dkf0+DTGO5Ng+CwdQRnPKWrGlTbbZsNo8QfktEdQv7o+4m6NYq2aCZxVj6Hu8B28vhRJP2iFQs0uB/ck3OjA1l7OorsQB1ZLka31TUwlBmNF/AX2UeE+lvFek+NIA7dwyp1daexG3E0JsXpXG9J0/ci8P8REyuIZtvzsTckLRtlaYSqVf28NM6O3uGgWCefJPpPgifsUleBHRaIrFNE4iww6EtlvK0q5gYQRUh++Rfv5xaRyWZ6WKhqz6qh6Gm6rpPtnZLDVIZ/d6IyAyFnALu54SKHlUuI9uhvIzjyOPF7xoX58hDuvWE1DXanQKYglqZiP0CYVehq7kHXOrqVWxVLm1X4ajxU1afqkCEohGhCllSBJ9RyUVaWpQb8SISpfoXTuv9TjHkJHqoJwbW87mreFI2yVFmfj3IF9crephVsKR8Ux6F+5wOoTzOlh4P9Pay6SUnAd2znegorcPI5ZXMDLo+uxeVqL6kKNoLVfkkQFE2LRIRF0dZZB+cR5+ITGksslHfjqTkHvzB90KEUAbfs2ytVPpyj+e3h8C2PJ19L0o3Y6lrlXk/Gc3Xi0wI/bFeCGmXx3+g/3QRIv", "u1"),
                "judged": packed("eNpjZBwFIxkAAAMeAgE=", "b1"),
                "low": packed("eNpdlz1MXEcQx7e88hUUFCmeIheUT0oKIkXK2nKck02U5y9yDnZ4xsacbEweH4azDWaxMT4Djh/+RBGJtkjhkiIF5ZaUV6S4IsUVKSivTJlE8xtLyzWj3X27O/Pf//xnzpj/fnY0/G9McUdsWBbbfSo2nbFiF8RmGzLvchl37osdXpN5My3j+pZY8yPflWLdffmuesT3L8Umq7LeX5Rx7Y3YPveGccaLMt5/wfy0zNs5sdm62BLrznFumzHn+Z9kPMx39jbntonzrcx3Zrlni/3X+X6CeM6B2yzzT2T+4IWMj16L9Tdk3t4jDo3/JPiA92nirla4d1JswX5/B1yXxH7Arz32Zdtim7/K+ie7YhPe1QyGKD4PjvkCY+IveNcvd9j3PfYzsUPwoFiW7waf4dcNznku49oaOK2A00XiW4vfr5hUvoAjfNR38w9ivy3n+HnOAZegPLzLOnHYFjxmPZsX+/lr7j3DPLx1F7CXWR9gzH0GniabnDtFfPjbrsgLzsu413JfE5z78LZ6yDmaJ7dlPn9jyRexQ+A8yP7APmPh5xV4C68V/y58vPoL9z7FPifft7mX+T/fy/xfO/Cnwh9w6xGfuRpifOCze4Y/vGebc913cZ7Un8j4kDxJZzUvZf0fcOszH5rYVbEH+N9jPUMfSt47gK/h3foOv+Bdyj1HxFOS78Obsj7CfMW7aN6bgvPgZeBeSx7nczbK+4F35BX4LbzV98b/jzrGPnSmRz7VwD+MohfEY6cUX/QG/iXgncOPBJxTeHP4GFzqnDvGPnDz4J6TPyXWoEt+JvbX3LSRf2Yc3FR30FtPngflOXUkU13kPVroWrKhfoADcfqPuo2d4t4vwId3Sebj987IW3+L70/x3uDVoQ41ef/f4b9DH9wIdkLrCHGiA4M7MY4f0MHOvVjXdzXfFlRfeG+tf5xTOXgG/tVcXGerJdUFcGjAB+5tqE5oPo7F+fP3exvlm5/Resv5D+Ct1rtL+DuMH1+j39QPqzygngbqixs/huNcXM/dafir+n0GfnN/7WexPc4337B+ie8T7SO0blCH0V8P33uqO+1Yr7qVzoPfb4zR6xbv5e9i8ds81LqNf+SlQ2+VTxY+H4FzfYO8Ah9zEv9egRu6WXLPEbp1sK16BN7ntU8hfuqDu24jXTDUjxR9y9qxjpgfuId60SNvHfj34W1KPEb7QnjpVbfgoyd/nNZ17vXEn3ripE6rTg+pX9yvPKxp3QaHHlb1zcJrc4158n+X7wp0NG3GfalfOdZP8L6dd8yrXsBn80jrGjqxHutXyfo29dOw7xA/jOJHX5rgZ0t5/ynr2mei26FBfwrOHXjn0Y8S/QrKH+rC8h7xoyNW+7iL7IOXYYl58iloX7UYx51txf2auyzjfd6rIH+68LoBn5LH8ErrJrjvk685+yrGFXFpv5HSZ5oL+Aluir/yLlVd/VbsH9TNAhwdfmgdqLa0D9P+wMZ6xnkB3UnpSxP8b3GeOYtuM7bkbwGu9hp+NeJ+WXVxH/9z7tN313482Yz5pf/LVN/c2WP6TB0M5H2+rPmO//RNJX3IAXpk8T+Q77nWFeq05pfRe/pfCZ7UvzCmeY1uvuR9bqqf8GOP/aP6v0b7fPJqF/zgsSPPA/1UB1wDeGl/6LB+Tftv4tT/o7fiPCv4zk/K/AnqQONViP731eFRD13vap9F3nu9l/OD9ksT1BPeewRdCfQvA9QX5+L/BdqHFtoHwsdyNe5vcu0fTsX9r12P+3UPb0ryeroK/wI2l8Lj", "f8"),
            },
        },
    },
    "second_input": {
        "target": GPUTarget("cuda", 90, 32),
        "kernel": kernel,
        "signature": {'x_0': 'tensordesc<i32[16, 16]>', 'x_1': '*fp32', 'x_2': '*fp32'},
        "constexprs": {},
        "attrs": {'x_1': {'tt.divisibility': 16}, 'x_2': {'tt.divisibility': 16}},
        "options": {'num_warps': 4, 'num_ctas': 2, 'enable_fp_fusion': True, 'sanitize_overflow': False},
        "grid": (2, 1, 1),
        "arguments": {'x_0': {'buffer': 'x_0', 'descriptor': [[16, 96], [96, 1], [16, 16]]}, 'x_1': {'buffer': 'x_1'}, 'x_2': {'buffer': 'x_2'}},
        "buffers": {
            'x_0': {
                "dtype": 'i32',
                "misalignment": 0,
                "data": packed("eNpN2Is3VVsUBvATJXlUbikRKhG9EyLUv166USpxSilUJI9czytJ4a457m+PcYwxx9r77L3WmvOb8/vm2h7mcrmWZJXJ/kq2dHBwUJrGuTSWpfF7Gi+l8Uca5zwbTuORNK6m8UWy+nRdnex6srvJ4lmXNR+l5w3m/Er2IdlAsphbk34/nGwmXZ9J479pPGqtpmRP0n08u8+PhWSN6fp87v+/2KM92Z/0e8zdTxb7fUq2kuxyenYu2c90PcLXEXuPJot1XqZxKtlYsuJ0P5nGOj7cTrYOh13v1ybbSNcX0xhxDdovruv5+SXZYT4uiGE+WVG670t2KNm1ZJ3JbiaL9T+m57PJ2mEY61Sl8WqyfLrOwfLvZP+4L+fPYrqPtUq9H/EGNs/TuMb/GG+JI+IqSbaXrk+k8XUat5IFFm/hMAvrA/t9l69Fc46okSK/xR4PCnL/Qi4C76ivAfmIORHfpnwEjuFX1EX40Zquo95uJLto/9ivN9kbuetP10etEZgH3nswqYTLjjiOJzvBpyH+hh/TriPf8e5x8zat/0eNn042ql4i/mJ5bvAs8K6DfeSyR6wVaXwv7yVqOdYLPJ7IRWAdvNqG1ar3L1j/s/wdUaf74rwp5jtpDG58k6Ob/Ij18+KP2O6lMdY9a83AsTldj+Ni+Lecxu40nsL1GbyPNc/wpxOO4e+zZK+s+V1druLClfRbP2y31MYEjgavg5sP+d0Eh9jnF+79VDNRT2eNEefT9PtJzzvMD+4GHx/jZ6z1VN2N0I5WtRMcD74eS/cnxTEMp6jF4Ms3OMT7k3CMdWrV6BF6+cta5fi8a50+z4I/7+QyMLvA3xW1Fjp7CPcC+9DOLf7EPl+TBQca5SxyEX53yG8DTt+27rQ8h+7cs9+MvWrldJ/PFeqiSr3kcfMNjY8aKKIfkZ8amrvOj12YzKvlJu9v0/EftGNMfVzG4ye49he879H5Fdz6AoecXrKPGxHTK75/lOdu8Ue9PKRls+rgmz5Sjse9essybrcU9I06mnRdHvNyNCN3ZWqqFgd/wm/MnNCUTXyaFPeSNYIT7+ncGr5kfJ4Rx45+0SqPm3LaDf+oqcfq/T5eXaUja/L7Q1yRvyFaMMLPvN/e4FiLuDNt6BNDFe1rU8N17t+qxSfmLBZguKov9NHsW3TklJqJ/UKj2vi2oh6it07Br1nu+mhMlXrtoK+BxSeY9FpviJ8x9wotD78q6cwCXCpoU3b2eEFXoh7/ViuNND3DK6uZCb04r0aOqe9PamPS8w294ZTz0yxta3D2eGAs9tsSrR+X6w25+aCHl8lL1Nc1evzTfrfk/j7/D8TUTxuv4tAYPsXa52DaKDeD+m89nm3Z+zxNjLX/oYVz/PxD7yPOav2gRz5yeDOt1vvksxYW4/pUViMDNGSSH134d9GzKjXWSm976c0EjfvChya83xdrCd8/Okf0OHN+VSuH7TUq7wtiztHrQ85drTAZoiGPjNfp6rg8NaqVYfhPOaeEfw9g3Szv8dsuDq/KQQ5vc97poIO1tLFB7R8SU4k+8A0XZsX209rn5WRcnrrksReev+lOKW5O0ersfHdAx+s9/40rq2qoAi4n8fMzXGf1wFHzj8n1Gzi9krth+zQ71/0Wx2k+fLDea/3hsb326Gbe+eEtPrbjQI/5J2F1Swyj9Lva2aeG3wvyVIrPO+JsoLd7/DgLtxV+Z7l7hWfP8PEFbv6C7yCf3tgz0/VuHG3RvxsLdH3N2alUzr/T1UGYNsDlEV3b9zzy/9ncTntle6yJ/yhNua+WN8U0La4W+ZrBq8B3vaA/9OBNm3P0IN0eVmO/YNhHp2r02mK529Z3t8WTp9Wt/Km3Vr29D6mzGvrykt424eCo/Yvlq85Yav4UPgzQnWa45GnHB/PbYN1oXg2cvuBKsWeHae68fG/CbFkursNllaY8VyP9cG03f4nWT9C/DLtr+LYKl3pca8Kxar22jR4+LvieXjW/wXkvJ/8rauMTvkWcX2lavbiG6PqcuLp8c2Vn/XoY71rjBL0bgPkzPSHvjH/P3HHnsCm8eOycmMX7hH/V9hnF6/D1NI5u07Vm+E2rw98F30039JM2unxH/8rLT7Pc/bFO8OBdga9fnJG2nSmz83sL/GdhdRdfd2jPBByHxDbmHJbVepf5a84H5+j3Ms6u+s5eV+sjrl+p8xW189x7SwXcLqbxr2luEy2t1ENPO9tU4HOXc+ofPeyF9dudzbKzVTWcKmlSv94xpSazHtCrR00UxNNB6xrlbdT3X4+1a629XvAttGLNZb6UFfwP4jQNz+kl87De0y8O+DQEswV63Mn3I3hSpyb66VK/epizTsbTIb50m1+Ci+W0rkoN7DmnjauDO/bJYpnW97PYh3BwWF1k30fVBTpZRQN3+fGZjs5bb41W3dbHnnqnXt0c8KOK1lTQhev83ZH7Uv7chu0wP6bgUq42rog96+vHYbIofwvy/VysfWI6pidt6MPnrfMAn87h5qRvkDLxLPJx1LszuPlR7f7AyXk53nVeumu9y3hdTY82+FoEizKYnXVfTG8Gvdup13apn6WC+imV/z28uCfGd3Tjpb0uq90ZWvxa3u7g5bDft7xToj/+cDYr1VNG6OVFsSzqVUX6xx6d3MG/jIPZ/9wqaVp2js6+h+dg98ic7Gx3lR6X2++YHtFGUx9a7yWNX5fbr3zrlPsxHB713bMBuyr8H1Jj2fdIL42vUT/Z9/JlNbhEA27A6ZNn7bTskrP+Ffdlzn0P6UX2P4M53yPdeN8priL/ex2G5Tody/6fW6SetmDx0XpfYfTeGaoDzmfU5ZpvwC2aNyDuM3w7cH7bVI81zoW9OHIJXhUF303Z/2zXXXd770Bd7PKtR2yb+HUBP5Zp7jt+vlcTd2Ef8/4DWvUODA==", "u1"),
            },
            'x_1': {
                "dtype": 'fp32',
                "misalignment": 0,
                "data": packed("eNplU4kRwzAI02ZmNG8Wj9bCSSAnueacEh4hKQAOsBfqRPx/eWeMZ/73nPCch3Ws1fuM1826POtSHfsrltdmv231NTsYUz57hdXpjDM5hQ2si3kuPOyPmJ0zrt1wBjuIp3E/s3c9r8HWOIWVOLWveNPMz/vzxax9Im59YNrgrQWxIoZ/aek89q7kwnVqjYyf1tTz1nC3DUvnnVvjC5v1gcWk/TbutX97aJk/5JszNZojPwprGIbtPBrvPdN8JB9enIkj27P9AfPMeu2AFz77Lto37jfDGfYtivvL+xiN3Vs+Yzj4Ad4bt5Q=", "u1"),
            },
            'x_2': {
                "dtype": 'fp32',
                "misalignment": 0,
                "data": packed("eNoFwQlATYkCBuA0okiRZFeRh7RJxOCefybSWF+Y5L0QZdIwlbUsQ4lKllZSaHtZ6qZEStI5v3Sj0iYSY0l7lGwluvS+T366EaHnnsNgwBOoVp/AMaeZPFq4WNB3F4UIXRXGbr/C0R0r4Hy9k/qtC8QhO5okm1UpeLFsHoqUUzD93zU42H5LMn8/CWWJSjzyyuDT+518VNchaFxSod+B8/ykE4zL85aJk97p0bifD3Q2dMBd8UO655LFsUXmWOr8VJbXHou6zkzM/GUO9tl2QlANpu2TtZyxdBPS3bSEEKU6IkvlsAydwjeyCSjMu8/0E49lLe968f7zMSYbpDJrqojV3yo4MmwUDBO+oTbwOG1MH0GLuVx5vJgtXs/h+ihR6KdyHA7lcqYfc0G+7SHuPprBRnyldolC0pJ7MSDQTLCLlbNhTCjWZ6Tw9TtLyWR6shQ8oq+U/9sALnLdgsrMbmiVpjJjtzeL0xtR1pCFERqJjM5eB0e9LKHyzmVJz3KW9If3F/4xyJjFcSJfR4pYdfWV1NU3RApy+oGNwf+VqifPQOqbzbSdslLgXxLfXm1hg+ZpmniGSLXtZaw7+FUYcvEZDi+vYE/YOcGoxYg/vU5Fnv9rfr51QzIqCYDHEQ9EFozBRdshLNXSlTV7a/Lak2zJUUOdGJbOMo9moS2qjam1+8XLt1qB/1XBPPKt4BwSCRvLMpScGSzztbMShs2voNqId1yfkIl41R+oqbqE8rgStG6PhtWCI6gLrRT2Tr8ieIsXROu4LmyYNRInXH2lvMPVtMurA34vga93FnYcj2TgS5Fv9yxgnn8te/e58JB1KR2T/aD/z0IWTf2U1//NGfbvPgWVEl38NfC2VCaMQq6PCXdu/xkNjdPYUtCFdfmbBWHeFDzbOYdRQpiwq0tkQto4KSdlPiYplzMwbCOKVttC8/pb3Px+Di8tHrHUuoqe/8pjqXAQz8fVMmDwP5KezyUGb/lM6YAF2zwjYZlTIBmOqRE0zRNwVe0ZtjpNRs+gGXDujRA1JQ/h+5htMFeeYp/kLCy/UyveNr4Ew+JjVLwy4N0YPVRFrcK4P1Oxr3e4uCksUByZexg9aqr0tp3G/BmJmBCfNC+zWBOqxldoZR8nfH8WhmHanjA4eofZQ47RUUOVXoebaOFVKezvbuOJwiCeHxEO9dh+tHHLZ7JWEq27OnD3ZTjG653irjN3aKEMobVNDExU8xAwKwtdW9Kk+0vu40phN+NPPObU2TJ4/OkrZprtYr72U/Rt+gqn9fmMKHnP8Gt3UdlRIFNa2bNovxvk4eSuO/EosWvDQx0nKjw/8ey9RFR2t/K77l7Y/RrEDY96JYvvotS3zUV0r3qHxjmzkTNUnSuyo4TJmdnYGP4MulZreHFykthuZsO1MT+w7nEQH/S5QK+YbKZ3WqK4JpjuJofAsc9gETAAKjejca3+gizgdx1O2aAiDTF0npu0/YKoc0/Jlu07keRqg1L9wYzr1OJ8uTu7m6Jk1bm1dGv1lzb6RBNjfTm6so7HfjSgIne3VDKqBqvfH+ehbH9GOm/AqpcnudR9CL36rOdAax8hZ+EXmCsyGNYxiP6dJlxkOBtVVpEYrHZZNlNLRNP4KOlVdJx45fQHDHKdicqFn/ggLGGeodFnmtid46UYbYYl3keluhJLyqNx+0YTNFY4CON7jFi9oI33ciklqp/lkn7DuOW6giY112lVkYutjx2wbVMrSypjsNgiAnLFBzyPGg75fgUeLovF2JpSYdqFvcK8mCtC2awO4fXAbzjlLadyfCOHO7ziiIAPMt14M6QcbUav/lth67Yqwe+AgVSrlkUbu4EoKH8ttHxsYunPLWJvTyODI/wF/fAn3D00jcY/9XJq30YGzj6LqTwPWwd/TtpYwLQdmyTXBVbCScUraFZmyHTtFyLFbTnM+4cK2B7Eo7uMGDOtQfRAEfJqXfE0PkKUfrOTpd/o5tYtF2QD7+2RVOQ32LS0nLN6/wMjl9uouJzOhD1pSOy4JlxfV0R4Soh2+MzN9k9hNToUqY5e0pQ4JXLHPMbcZfX49sVLsu09z7SOlfzUHc6/w3o5KHCudKP6Kzcn7GKGzF4wPdLFpi412ps2CK4pepy4WeSIKAMceFUoPChPRk6gH7zc/fDQ6yNMT6bRsX6y4KWzE4kHJDQ3WbPTrYkOFReloQf9+ETHnq156aiql2HvzUAp60w+jJ2+4Z5DEjUm1EHH0kNITo+h+7pP7KpplYYtOiR1mcfCu2c6CtRH88tEBc0KTVBbH8cV9cWcbfqR1e81sNbFkzvXVMD5iA+077YjWd6P0Y0POb4+FC+iHFlw+CuGGfhwdXkS/65S5fdYJYpeVOCXAXWUJ3pw9KVGLjH9lfon/OHSPxa++VlC8txzGPXFEF3jF0lOzdFQhvZnxd7nwpEVblSofUP4+xyuL8yCRXu4qN2sYOvLEBbcT0DYUwWmWdxCj7JR0tF6KTWPXoVm7TWoKEnDu4dfGGQaxCKxm7cmtrPSbgJCF31gjuYoIX5xPsymv8D/AZZDMs0=", "u1"),
                "judged": packed("eNpjZBwFIxkAAAMeAgE=", "b1"),
                "low": packed("eNpdlztwFEcQhidwcOEGCi5QuS6gXAq3/LxAhuFh+1zg4iQZI9uqYgEBEhg4QEInJGDQAz14LQLZW7js2sDBBQ42IFDgKk9AQOBAoQIHGypQcOGFtumvXTVc0jWzMz39+PvvPmP++31j34jihkh30r+R5iNkJPt+RmSZyH6xKrJ2V6RryHe7JNK8L/t+ONRnT8r3dFHW3Rbnkf5bkVNP2Z/h/jFZd9DvbyOxt/pCZLYuMp1G/zx+PUJ+Jfs9tfMofvBOd5n9j9GPXck97q/JufIidn1qua/6RGYPuD8n5+JZ/OdeusD9EyLfeSbnt9mvL/DeU879gJ3nWKM/Rf9r7DLnRTZT+b7FudasyCb+9W+yfx27DxM/9GSPZT+/jD7OtYhjRe29RTw4X85h13328cOvEqc254jr7gb403PX5d4+7O//Fbux32jewEmPc7V7cq/vF1m/Qm+Nd2LsylPyMEK8boPfQ9jF9ypxKy/JenVJZL7CvSOsud+HHXvkq7NMnRC3eFFk+7HsV56jF5xn6N95hD3UjdX6IS7mCnbdAR93wK3jHd7dIv7+NHm6JrJBfv0N5Aj4bvEu9bO1Tj7O8u4nyBXev0m9j/P+NewFf8kt4n1WZB3clfCMOch7BzX/2HMRv46jF3xF+JnyvqNuzKDIbfRuUw9t4thYCOsynuIe/ite/68f7Kw61u+BP84nnPdf4z9xT4hHfh47FsP4e+zvwSMGHpgAD/55qNcT/0jzSN3k4MS9QM8l5U+NP2vF9zx2nwn5UOvLJuTlvsjf2U8uiBzA3oR3OtSx+Qw7qJNV6iIF5xZeLrG3yn6WKm7xD94swKclbjvwScr9QvvEfvC5pH4oH9uA96vEzZ5SP/F/JuRTj38W/BzBvhh7zBByAvufYD/5SM6Qr6EwTvvoR6W+M46fxD/CnwJe+1vjTh2ZA+oHftFvtd/V10M81RW/DfKifHmV/FI3hnqsES9DXzr2DHvhs8p62E8s+TPgqK3rK/QL7dcV6lHjfMgHfG2qIb6yh/Qp6tS2qQtw1qIe7UJYr038VV7TPmf66VfTYf5znRvAweqG8gZ9Fbwld6n/n8Az+HwNnlxT5Lt5yPsR/SdCb6T5+EC+j9I3m+TRXAZHVzVOyrciu+C+Aj9onVviaE/YYJ5Ygj8q2Jll4AQeNBP0K97V+GTKX9rXDoAP4uDg04h8KJ9Z+sbOz/L9tw3lHSR2xPDP7spb/Y7vxVqI51h5l/cT6kzzFNNPS+1LIyF+3DB9jrxkzCkDykvfcY46ifBf4/wH93r08Zfwy+hKOKdGvJcTR/MlecO+DDzswGd71Jc7Z0NeIi595KtHnBVfZswGfTemzyh+sjXwCQ90yMPEW3n9C1zmk/jLef9Q9geYB19ybgs8mUH4B56ok59sOYxrjzh56r6+GdZ5R+e0KfKlfWSI/jTNPnWXM3cl5MV974M59dWP2A+u3aLOuax1Pt8v+x/y/iCyC4+Xp+XcGPZ3wOUUcag8QU8TP/X/Ab/ag3D+dYfxk7p2X7AP79QVh/T5ctIH+grqQPuux+/mTeJ7ivjM6PeQnyzzX0w8C+oohzdb9B/tG3ZY56IwX1Xw3eSe035PH0zpl4XOoaPEi36l82iu/yuPal5tgMNdeD3R/2nweYt6bzitW95nfqupvzqfgOMq65h3/QXujaJ/PuRR0/0zwFF3Tvu1D/6n6n2D3WP0971Nvitfar+DF1L6jp0N59lx+CWZDHmjwX7OXOb435sy/xfMkYXiiDm4pbzwOfI438Gng4cVv//OEf8ABHG3yA==", "f8"),
            },
        },
    },
}
GUARD_BYTES, GUARD_FILL, LAUNCHES = 1024, 0xA5, 20
TORCH_TYPES = {'fp32': 'float32', 'i32': 'int32'}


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
            np.testing.assert_array_equal(values[buffer["judged"]], launches[0][key][buffer["judged"]], "launches differ")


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
