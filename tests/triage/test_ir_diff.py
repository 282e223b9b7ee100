from hypothesis import given
from hypothesis import strategies as st

from ttfuzz.triage.comparing.ir_diff import Change, first_change, take_outputs

OPS = st.lists(st.from_regex(r"tt\.[a-z]{1,5}", fullmatch=True), min_size=1, max_size=30, unique=True)


def lines_of(ops, prefix="v"):
    return [f"%{prefix}{at + 1} = {op} %{prefix}{at}" for at, op in enumerate(ops)]


@given(OPS)
def test_other_names_are_no_difference(ops):
    assert first_change({"ttir": lines_of(ops)}, {"ttir": lines_of(ops, "w")}) is None


@given(OPS, st.integers(0, 30))
def test_a_new_op_is_all_that_the_diff_of_the_first_changed_stage_shows(ops, at):
    old, new = lines_of(ops), lines_of([*ops[:at], "ttng.fence", *ops[at:]])
    change = first_change({"ttir": old, "ttgir": old, "llir": old}, {"ttir": old, "ttgir": new, "llir": new})
    assert change.kind == "ttgir +ttng.fence"
    assert [line.split()[3] for line in change.diff().splitlines() if line[0] in "+-"] == ["ttng.fence"]


def test_another_operand_is_a_difference():
    old, new = ["%a = tt.load %p", "%b = arith.subi %a, %p"], ["%a = tt.load %p", "%b = arith.subi %p, %a"]
    assert first_change({"ttir": old}, {"ttir": new}) == (change := Change("ttir", old, new))
    assert change.diff() == f"  {old[0]}\n- {old[1]}\n+ {new[1]}"


def test_the_place_at_which_a_build_is_installed_is_no_difference(tmp_path):
    (tmp_path / "3-ptx").write_text(
        'fence;\nret;\n.file 1 "/a/kernel.py"\n.file 2 "/a/standard.py"\n.section .debug_info\n{ }'
    )
    assert take_outputs(tmp_path) == {"ptx": ["fence;", "ret;"]}


def test_the_names_of_blocks_are_no_difference(tmp_path):
    def outputs(name):
        (tmp_path / "2-llir").write_text(f"  br label %{name}\n{name}:   ; preds = %1\n  ret void\n")
        return take_outputs(tmp_path)

    assert first_change(outputs(".lr.ph1149"), outputs(".lr.ph1151")) is None


def test_source_locations_are_no_difference(tmp_path):
    def outputs(path):
        (tmp_path / "0-ttir").write_text(f'#loc = loc("{path}":1:0)\n  %a = tt.load %p loc(#loc)\n')
        return take_outputs(tmp_path)

    assert outputs("/one/kernel.py") == outputs("/other/kernel.py") == {"ttir": ["%a = tt.load %p"]}


def test_the_path_of_a_build_in_an_assertion_is_no_difference():
    def outputs(path, op="ret"):
        return {"ttgir": [op], "llir": [f'@file = internal constant [9 x i8] c"{path}/standard.py\\00"'], "ptx": [path]}

    assert first_change(outputs("/one"), outputs("/other")) is None
    assert first_change(outputs("/one"), outputs("/other", "tt.store")).stage == "ttgir"
