"""Finding renders in the layouts that people publish. No clip is opened, so the files are empty."""

import re
from itertools import product

import pytest

from scoring.contract.files.opening import open_sweep
from scoring.contract.preparing.drafting import draft_sweep
from scoring.contract.preparing.planning import missing_renders
from scoring.inputs.errors import InputError
from scoring.renders.listing import list_any
from scoring.renders.slider_pattern import read_number


def lay(folder, template, variants=("caa", "pi_all"), seeds=("01", "02", "03"), scales=("-1", "0", "+1")):
    for variant, seed, scale in product(variants, seeds, scales):
        path = folder / template.format(variant=variant, seed=seed, scale=scale)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(seed if read_number(scale) == 0 else path.name + variant)


def slots(folder, *patterns):
    root, listing = list_any(folder, *patterns)
    return {clip.slot[1:]: root.name(clip.path) for clip in listing.clips}


def drafted(folder, home, *patterns):
    home.mkdir(exist_ok=True)
    (home / "sweep.yaml").write_text(draft_sweep(*list_any(folder, *patterns), home=home))
    return open_sweep(home / "sweep.yaml")


@pytest.mark.parametrize(
    ("text", "scale"),
    [("-13.2", -13.2), ("+16", 16), ("0,5", 0.5), ("m0p5", -0.5), ("neg_2", -2), ("1e-3", 0.001), ("-0.0", 0),
     ("Original", 0), ("\u22121", -1), ("best", None), ("1e99", None), ("nan", None)],
)  # fmt: skip
def test_scales_are_read_as_file_names_spell_them(text, scale):
    assert read_number(text) == scale


@pytest.mark.parametrize(
    "template",
    [
        "tempo_{seed}/{variant}/alpha_{scale}.mp3",
        "{variant}/{seed}/{scale}.wav",
        "{variant}/seed{seed}_scale{scale}.flac",
        "{variant}_{seed}_{scale}.wav",
        "{seed}_{variant}_{scale}.wav",
    ],
)
@pytest.mark.parametrize("seeds", [("01", "02", "03"), ("jazz", "rock", "folk")])
def test_a_pattern_finds_every_clip_and_the_suggested_one_does_too(tmp_path, template, seeds):
    if "seed{" in template and seeds[0] == "jazz":
        template = template.replace("seed{", "song_{")
    lay(tmp_path, template, seeds=seeds)
    songs = [int(seed) if seed.isdigit() else seed for seed in seeds]
    assert slots(tmp_path, template).keys() == set(product(("caa", "pi_all"), songs, (-1, 0, 1)))
    with pytest.raises(InputError, match="usual names") as refusal:
        list_any(tmp_path)
    assert f"--pattern '{template}'" in str(refusal.value)


def test_a_hyphen_before_a_scale_is_told_from_its_sign(tmp_path):
    lay(tmp_path, "{variant}-{scale}.wav", variants=["rank-16"], seeds=["1"], scales=["-1", "0", "1"])
    assert slots(tmp_path, "{variant}-{scale}.wav").keys() == {("rank-16", 1, scale) for scale in (-1, 0, 1)}


def test_a_path_that_fits_but_cannot_be_read_is_named_and_the_rest_go_on(tmp_path):
    lay(tmp_path, "{seed}/alpha_{scale}.wav", scales=["0", "2", "best"], seeds=["1"])
    _, listing = list_any(tmp_path, "{seed}/alpha_{scale}.wav")
    assert len(listing.clips) == 2
    assert listing.unread_notes == [
        "Left out: 1/alpha_best.wav fits the pattern, but its scale, 'best', is not a number."
    ]


@pytest.mark.parametrize(
    ("zero", "zeros"),
    [("{seed}/a_0.wav", None), ("{seed}/base/a_0.wav", None), ("{seed}/caa/a_0.wav", None),
     ("{seed}/Original.mp3", None),
     ("dry/{seed}.flac", "dry/{seed}.flac")],
)  # fmt: skip
def test_variants_share_a_zero_clip_wherever_it_is(tmp_path, zero, zeros):
    lay(tmp_path, "{seed}/{variant}/a_{scale}.wav", scales=["1"])
    lay(tmp_path, zero)
    found = slots(tmp_path, "{seed}/{variant}/a_{scale}.wav", zeros)
    assert {variant for variant, _, _ in found} == {"caa", "pi_all"}
    assert found["caa", 2, 0] == found["pi_all", 2, 0] == zero.format(seed="02")


def test_a_manifest_needs_only_paths_and_scales(tmp_path):
    lay(tmp_path, "{scale}.wav")
    (tmp_path / "list.csv").write_text("Path;Scale\n0.wav;0\n+1.wav;0,5\n")
    assert slots(tmp_path / "list.csv") == {("slider", 1, 0): "0.wav", ("slider", 1, 0.5): "+1.wav"}


def test_a_draft_of_too_few_renders_is_valid_and_its_plan_follows_the_pattern(tmp_path):
    template = "take_{seed}/{variant}/alpha_{scale}.mp3"
    lay(tmp_path / "{renders}", template, variants=["caa"], seeds=["01"], scales=["0", "+13.2"])
    layout = drafted(tmp_path / "{renders}", tmp_path / "work", template)
    assert layout.spec.scales == [-13.2, 0, 13.2]
    wanted = {each.path.removeprefix(f"{tmp_path}/") for each in missing_renders(layout)}
    assert wanted >= {
        "{renders}/take_01/caa/alpha_-13.2.mp3",
        "{renders}/take_2/caa/alpha_+13.2.mp3",
        "work/onboard/pos-seed1/slider_zero.wav",
        "work/null-seed4/slider_zero.wav",
    }
    assert "{renders}/take_01/caa/alpha_0.mp3" not in wanted


def test_a_suggestion_survives_strays_and_variants_with_scales_of_their_own(tmp_path):
    template = "{seed}/{variant}/s{scale}.wav"
    lay(tmp_path, template, variants=["caa"], seeds=["jazz", "rock"], scales=["1", "2"])
    lay(tmp_path, template, variants=["pi"], seeds=["jazz", "rock"], scales=["13.2", "16"])
    lay(tmp_path, "jazz/pi/best.wav")
    with pytest.raises(InputError) as refusal:
        list_any(tmp_path)
    assert f"'{template}'" in str(refusal.value)


def test_each_experiment_in_a_folder_gets_a_suggestion_and_a_scale_may_be_a_word(tmp_path):
    templates = [concept + "_{seed}/{variant}/take_{scale}.wav" for concept in ("female_vocals", "tempo")]
    for template in templates:
        lay(tmp_path, template, scales=["neg", "orig", "pos"])
    with pytest.raises(InputError) as refusal:
        list_any(tmp_path)
    assert re.findall("--pattern '(.*)'", str(refusal.value)) == templates
    assert slots(tmp_path, templates[1])["caa", 2, -1] == "tempo_02/caa/take_neg.wav"
