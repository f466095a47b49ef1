import pytest

from scoring.inputs.errors import InputError
from scoring.renders.pattern import Pattern
from scoring.renders.root import Root

FIELDS = ("item", "system")


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def found(folder, text, within=None):
    root = Root(folder, within)
    return {root.name(each.path): each.fields for each in Pattern(text, FIELDS, FIELDS).find(root)}


def test_any_audio_extension_and_letter_case_fit_but_other_files_do_not(tmp_path):
    touch(tmp_path, "a/out_x.wav", "a/OUT_y.FLAC", "a/out_z.json", "a/.out_h.wav", "a/in_x.wav", "out_x.wav")
    assert found(tmp_path, "{item}/out_{system}.wav") == {
        "a/OUT_y.FLAC": {"item": "a", "system": "y"},
        "a/out_x.wav": {"item": "a", "system": "x"},
    }


def test_a_clip_in_two_formats_is_taken_in_the_patterns_own(tmp_path):
    touch(tmp_path, "a/x.wav", "a/x.mp3")
    assert list(found(tmp_path, "{item}/{system}.mp3")) == ["a/x.mp3"]
    assert list(found(tmp_path, "{item}/{system}")) == ["a/x.mp3", "a/x.wav"]


def test_a_repeated_field_must_agree_and_a_star_takes_anything(tmp_path):
    touch(tmp_path, "run/{a}/x_a_07.wav", "run/{a}/x_b_07.wav")
    assert list(found(tmp_path, "run\\{{{item}}}\\{system}_{item}_*.wav")) == ["run/{a}/x_a_07.wav"]


def test_filling_a_pattern_gives_the_path_that_was_matched(tmp_path):
    touch(tmp_path, "out/a/03-x.flac")
    pattern = Pattern("../out/{item}/*-{system}.wav", FIELDS)
    (match,) = pattern.find(Root(tmp_path / "sweep"))
    assert pattern.start + pattern.fill(match.fields) == "../out/a/03-x"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{item}/{sytem}.wav", "Did you mean 'system'"),
        ("{item}.wav", "needs {system}"),
        ("{item/{system}.wav", "lone {"),
        ("**/{item}/{system}.wav", "each folder"),
        ("../{item}/{system}.wav", "outside the upload"),
        ("/{item}/{system}.wav", "absolute path"),
    ],
)
def test_a_bad_pattern_says_what_is_wrong(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        found(tmp_path, text, within=tmp_path)
