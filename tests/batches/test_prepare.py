"""`onboard`, `init` and `plan`: what comes before scoring."""

from pathlib import Path

import pytest
from django.core.management import CommandError

from scoring.contract.sweep import read_sweep
from scoring.synth import sliders
from scoring.synth.sweeps import write_clip
from tests.support.renders import PLUS, TINY, ZERO


def test_onboard_runs_g0_on_either_folder(run, renders):
    printed = run("onboard", renders / "onboard", "--json")
    assert (printed["status"], printed["axis"]["p"], printed["axis"]["p_paired"]) == ("pass", 2 / 64, 2 / 8)
    assert printed["axis"]["direction"]["rms"] == 0
    assert run("onboard", renders.folder, "--level-axis", "--json")["axis"]["direction"]["rms"] > 0


def test_onboard_fails_prompts_that_go_against_the_intended_direction(run, renders):
    assert "G0 pass" in run("onboard", renders.folder, "--intended", "centroid=1")
    assert "against axis.intended" in run("onboard", renders.folder, "--intended", "centroid=-1")


def test_noisy_prompts_raise_the_guards_limit(run, renders):
    for seed in TINY.compare:
        audio = sliders.buzz(sliders.Take(seed, 1, TINY.rate), 1)
        write_clip(renders / f"onboard/pos-seed{seed}/blend_plus1.wav", audio, TINY.rate)
    assert "raise the roughness limit from 0.2" in run("onboard", renders.folder)


@pytest.mark.parametrize(
    ("gone", "status", "message"),
    [
        ("onboard/*-seed3", "fail", "3 seeds a pole"),
        ("onboard/neg-*", "missing", "3 seeds a pole"),
        ("onboard/neg-seed3/*plus1.wav", "missing", "neg-seed3/slider_plus1.wav is missing"),
    ],
)
def test_onboard_says_what_is_lacking(run, renders, gone, status, message):
    renders.remove(gone)
    printed = run("onboard", renders.folder, "--json")
    assert printed["status"] == status
    assert message in printed["axis"]["gate"]["reason"]


@pytest.mark.parametrize("command", ["onboard", "init"])
def test_an_empty_folder_is_refused(run, tmp_path, command):
    with pytest.raises(CommandError, match="holds no"):
        run(command, tmp_path)


def test_init_drafts_the_sweep_that_was_rendered(run, renders):
    renders.copy("strong-seed21", "strong-caption-jazz-seed21")
    written = read_sweep(renders.file)
    with pytest.raises(CommandError, match="was not written"):
        run("init", renders.folder)
    renders.file.unlink()
    run("init", renders.folder)
    drafted = read_sweep(renders.file)
    for key in ("sweep", "seeds", "scales", "render", "baseline", "variants"):
        assert drafted.model_dump()[key] == written.model_dump()[key]
    assert drafted.concept.plus.label == "Glossy"


def test_plan_lists_only_what_is_missing(run, renders):
    assert run("plan", renders.file, "--confirm", "strong") == "Nothing is missing.\n"
    renders.remove(f"strong-seed2/{PLUS}")
    [wanted] = run("plan", renders.file, "--json")["missing"]
    assert [wanted[key] for key in ("variant", "seed", "scale", "duration")] == ["strong", 2, 1, 1]
    assert wanted["path"] == str(renders / f"strong-seed2/{PLUS}")
    renders.remove("null-seed31")
    assert f"null-seed31/{ZERO}" in run("plan", renders.file)


def test_a_renderer_driven_by_the_plan_gets_a_confirmed_winner(run, renders):
    def render(*options):
        for wanted in run("plan", renders.file, *options, "--json")["missing"]:
            song = wanted["seed"] + 100 * wanted["kind"].startswith("caption")
            take = sliders.Take(song, wanted["duration"], TINY.rate)
            scale = -wanted["scale"] if wanted["kind"] == "onboard-neg" else wanted["scale"]
            write_clip(
                Path(wanted["path"]), sliders.honest(6)(take, scale) if scale else take.audio, TINY.rate
            )

    renders.remove("*/")
    render()
    batch = run("score", renders.file, "--json")["batch"]
    renders.remove("onboard")
    assert run("plan", renders.file, "--json")["missing"] == []
    run("concept", "neutral", "gloss", "--add", "Jazz", "a trio")
    render("--confirm", "strong")
    assert run("confirm", batch, "strong", "--json")["status"] == "confirmed"
