import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.contract.sweep import Sweep, read_sweep
from scoring.inputs.errors import InputError
from scoring.renders import names

LEAST = {
    "sweep": "dust",
    "seeds": "{compare: [1, 2, 3]}",
    "scales": "[1, 0, -1]",
    "baseline": "a",
    "variants": "[{name: a}]",
}


@pytest.fixture
def read(tmp_path):
    def read(**keys):
        path = tmp_path / "sweep.yaml"
        path.write_text(
            "".join(f"{key}: {value}\n" for key, value in (LEAST | keys).items()), encoding="utf-8"
        )
        return read_sweep(path)

    return read


def test_defaults_are_filled_in(read):
    spec = read()
    assert (spec.host, spec.unit, spec.scales) == ("transformer", 1, [-1, 0, 1])
    assert (spec.render.duration, spec.over_range, spec.render.long_duration) == (4, [-1.5, 1.5], 20)
    assert spec.variants[0].role == "candidate"


@pytest.mark.parametrize("key", ["null", "null_seeds", "'null'"])
def test_null_seeds_have_either_spelling(read, key):
    assert read(seeds=f"{{compare: [1, 2, 3], {key}: [9]}}").seeds.null == [9]


def test_other_tools_names_are_understood(read):
    spec = read(
        axis="{intended: {rms_pc: 1, flux_p90_med: -1}, must_not_move: {width_db: 3}}",
        pair="{prompts: dust.yaml}",
        variants="[{name: a, role: control}, {name: 007, role: alpha}]",
    )
    assert spec.axis.intended == {"rms": 1, "flux": -1}
    assert spec.axis.must_not_move == {"width": 3}
    assert spec.pair == {"prompts": "dust.yaml"}
    assert spec.names == ["a", "007"]


def test_may_move_defaults_to_what_is_intended(read):
    assert read(axis="{intended: {hi4k: 1}}").axis.waived == {"hi4k"}
    assert read(axis="{intended: {hi4k: 1}, may_move: []}").axis.waived == set()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"seeds": "{compare: [1, 2]}"}, "at least 3 seeds"),
        ({"seeds": "{compare: [1, 2, 3, 3]}"}, "lists 3 more than once"),
        ({"seeds": "{compare: [1, 2, 3], listen: [3]}"}, "seeds.compare and seeds.listen overlap in 3"),
        ({"seeds": "{compare: [1, 2, 3], null: [4], null_seeds: [5]}"}, "mean the same"),
        ({"seeds": "{compare: [1, 2, a/b]}"}, r"seeds.compare\[3\]"),
        ({"scales": "[-1, 1]"}, "needs 0"),
        ({"scales": "[0, 1]"}, "each sign"),
        ({"scales": "[-1, 0, 0,5, 1]"}, "decimals with a point"),
        ({"scales": "[-1, 0, .nan]"}, r"scales\[3\]"),
        ({"scales": "[-1.5, 0, 1]", "render": "{over_scale: 1.5}"}, "inside the ladder"),
        ({"scales": "[-2, 0, 1]", "range": "1"}, "a scale of each sign"),
        ({"range": "2"}, "beyond the ladder"),
        ({"axis": "{keep: 0.4}"}, "axis.keep"),
        ({"axis": "{may_move: [onset, envelope, chroma]}"}, "at most"),
        ({"axis": "{step: 2}"}, "another measure"),
        ({"prompts": "{a: [1, 2], b: [2]}"}, "the seed 2 more than once"),
        ({"prompts": "{a: [1, 9]}"}, "lists 9, which `seeds` does not"),
        ({"scales": "[-0.1, 0, 0.1]"}, "State `unit`"),
        ({"variants": "[{name: a}, {name: A}]"}, "repeats"),
        ({"variants": "[{name: a}, {name: ../b}]"}, "slash"),
        ({"variants": r"[{name: a}, {name: 'b\c'}]"}, "slash"),
        ({"variants": "[{name: a}, {name: 'Null'}]"}, "hold the null seeds"),
        ({"variants": "[{name: a}, {name: a-caption-jazz}]"}, "neutral captions"),
        ({"variants": "[{name: a, role: flor}]"}, "Did you mean 'floor'"),
        ({"baseline": "b"}, "is not a variant"),
        ({"base": "{rank: 8}"}, "base has no `seed`"),
        ({"scale": "[1]"}, "Did you mean 'scales'"),
        ({"axis": "{intended: {centriod: 1}}"}, "Did you mean 'centroid'"),
        ({"axis": "{intended: {centroid: 0}}"}, "no direction"),
        ({"unit": "0"}, "unit"),
    ],
)
def test_a_bad_sweep_is_refused(read, keys, message):
    with pytest.raises(InputError, match=message):
        read(**keys)


def test_every_problem_is_listed_at_once(read):
    with pytest.raises(InputError) as refusal:
        read(seeds="{compare: [1]}", scales="[1]", baseline="b")
    assert len(refusal.value.problems) == 3


def test_too_many_clips_are_refused(read):
    variants = ", ".join(f"{{name: v{number}}}" for number in range(201))
    with pytest.raises(InputError, match="limit is 200,000"):
        read(seeds=f"{{compare: {list(range(200))}}}", variants=f"[{variants}]", baseline="v0")


def test_a_stored_sweep_reads_back_the_same(read):
    spec = read(concept="{name: c, plus: {label: P}, minus: {label: M}}", base="{seed: 7, lr: 1e-4}")
    assert Sweep.model_validate(spec.model_dump(mode="json")).model_dump() == spec.model_dump()


@pytest.mark.parametrize(
    ("stem", "expected"),
    [
        ("03_slider_Dusty_minus1", (-1, "Dusty")),
        ("07_slider_Very_Glossy_PLUS0.25", (0.25, "Very_Glossy")),
        ("05_slider_neutral_base_zero", (0, "")),
        ("2_Poussiéreux_minus0,5", (-0.5, "Poussiéreux")),
        ("slider_plus1", (1, "")),
        ("surplus1", None),
        ("slider_plus1 (copy)", None),
    ],
)
def test_a_file_name_gives_scale_and_label(stem, expected):
    assert names.read_scale(stem) == expected


@given(st.floats(-1e5, 1e5).map(names.tidy_scale), st.text("aé_ -./\\1plus\n", max_size=20))
def test_a_planned_file_name_reads_back_as_its_scale(scale, label):
    assert names.read_scale(names.usual_file(scale, label).removesuffix(".wav"))[0] == scale
