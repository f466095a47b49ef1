import unicodedata

import pytest

from scoring.contract.files.opening import open_sweep, sweep_files
from scoring.contract.scorer import score_sweep
from scoring.inputs.errors import InputError
from scoring.renders.names import Slot
from tests.support.renders import PLUS, ZERO


def manifest_rows(renders):
    layout = open_sweep(renders.file)
    return [
        [
            layout.shelf.name(slot),
            slot.variant,
            "" if slot.seed is None else str(slot.seed),
            f"{slot.scale:g}",
            slot.kind,
        ]
        for slot in layout.shelf.files
    ]


def write_manifest(renders, rows, *, separator=",", title=(), **options):
    lines = [*title, *map(separator.join, [["path", "variant", "seed", "scale", "kind"], *rows])]
    (renders / "clips.csv").write_text("\n".join(lines), **options)
    return renders.set(clips="clips.csv")


def test_labels_and_the_concepts_name_come_from_the_file_names(renders):
    concept = open_sweep(renders.set(concept=None)).spec.concept
    assert (concept.name, concept.plus.label, concept.minus.label) == ("Dusty-Glossy", "Glossy", "Dusty")


def test_unlabelled_sweeps_do_not_share_a_concept(renders):
    for clip in renders.folder.glob("*/slider_*us*.wav"):
        clip.rename(clip.with_name("take_" + clip.name.split("_")[-1]))
    layout = open_sweep(renders.set(concept=None))
    assert layout.spec.concept.name == "tiny"
    assert "no labels" in layout.notes[0]


def test_reference_clips_find_their_pole_though_the_label_is_reworded(renders):
    renders.copy(f"steady-seed1/{PLUS}", "steady-seed1/10_REF_prompt_glossy_no_slider.wav")
    shelf = open_sweep(renders.set(concept={"plus": {"label": "Shiny"}})).shelf
    assert [slot for slot in shelf.files if slot.scale is None] == [Slot("ref-plus", "steady", 1, None)]


@pytest.mark.parametrize(("plus", "minus"), [("Glossy", "Dusty"), ("Bass+", "Bass-")])
def test_reference_clips_find_poles_whose_labels_differ_only_in_a_sign(renders, plus, minus):
    for label in plus, minus:
        renders.copy(f"steady-seed1/{PLUS}", f"steady-seed1/REF_prompt_{label}_no_slider.wav")
    shelf = open_sweep(renders.set(concept={"plus": {"label": "Bass+"}, "minus": {"label": "Bass-"}})).shelf
    references = {slot.kind: paths[0].stem for slot, paths in shelf.files.items() if slot.scale is None}
    assert references == {
        "ref-plus": f"REF_prompt_{plus}_no_slider",
        "ref-minus": f"REF_prompt_{minus}_no_slider",
    }


def test_a_manifest_as_a_spreadsheet_saves_it_scores_the_same(renders):
    before = score_sweep(renders.file)
    rows = [
        [path.replace("/", "\\"), variant, seed, scale.replace(".", ","), kind.upper()]
        for path, variant, seed, scale, kind in manifest_rows(renders)
    ]
    options = {"separator": ";", "title": ["Renders;;;;", ""], "encoding": "utf-8-sig", "newline": "\r\n"}
    assert score_sweep(write_manifest(renders, rows[::-1], **options)) == before


def test_a_manifest_finds_a_file_whose_accents_a_mac_wrote(renders):
    clip = renders / "prêt" / unicodedata.normalize("NFD", "été.wav")
    clip.parent.mkdir()
    clip.touch()
    shelf = open_sweep(write_manifest(renders, [["prêt/été.wav", "steady", "1", "0", ""]])).shelf
    assert shelf.files[Slot("ladder", "steady", 1, 0)][0].samefile(clip)


def test_a_manifest_names_each_bad_line(renders):
    rows = [
        ["a.wav", "steady", "1.5", "1", ""],
        ["b.wav", "steady", "1", "1", "lader"],
        ["", "strong", "1", "1", ""],
    ]
    with pytest.raises(InputError) as refusal:
        open_sweep(write_manifest(renders, rows))
    assert [problem.split(":")[0] for problem in refusal.value.problems] == [
        f"clips.csv, line {n}" for n in (2, 3, 4)
    ]


def test_a_clip_that_the_manifest_leaves_out_is_missing(renders):
    rows = [row for row in manifest_rows(renders) if row[0] != f"strong-seed1/{PLUS}"]
    [problem] = score_sweep(write_manifest(renders, rows)).candidates[1].problems
    assert problem.startswith("clips.csv lists no strong ladder clip for seed 1, scale 1.")


def test_a_variant_that_a_spreadsheet_respelled_is_named(renders):
    rows = [[path, name.replace("strong", "1.00E-04"), *rest] for path, name, *rest in manifest_rows(renders)]
    strong = score_sweep(write_manifest(renders, rows)).candidates[1]
    assert strong.status == "incomplete"
    assert strong.problems[0].endswith("the sweep does not: '1.00E-04'.")


def test_a_sweeps_files_are_all_that_scoring_and_confirming_read(renders):
    renders.copy("strong-seed21", "strong-caption-jazz-seed21")
    (renders / "models/strong").mkdir(parents=True)
    (renders / "models/strong/run_last.json").write_text("{}")
    expected = {path for path in renders.folder.rglob("*") if path.is_file()}
    (renders / "models/strong/run_last.safetensors").write_text("weights")
    renders.copy("strong-seed1", "strong-seed999")
    renders.copy("strong-seed1", "unlisted-seed1")
    assert set(sweep_files(renders.set(checkpoints="models"))) == expected


def link(name, target):
    def make(renders, outside):
        if (renders / name).exists():
            renders.remove(name)
        (renders / name).parent.mkdir(parents=True, exist_ok=True)
        (renders / name).symlink_to(outside / target)
        renders.set(checkpoints="models")

    return make


def listed(path):
    return lambda renders, outside: write_manifest(renders, [[path.format(outside), "steady", "1", "0", ""]])


@pytest.mark.parametrize(
    "escape",
    [
        lambda renders, outside: renders.set(clips="../../outside"),
        lambda renders, outside: renders.set(clips="..\\..\\outside"),
        lambda renders, outside: renders.set(clips=str(outside)),
        lambda renders, outside: renders.set(clips="C:\\renders"),
        lambda renders, outside: renders.set(axis={"ladders": "../../outside"}),
        lambda renders, outside: renders.set(checkpoints="../../outside"),
        link(f"strong-seed1/{ZERO}", ZERO),
        link("strong-seed1", "."),
        link("onboard", "."),
        link("onboard/pos-seed1", "."),
        link("models/strong", "."),
        link("models/strong/run_last.json", ZERO),
        listed(f"../../outside/{ZERO}"),
        listed(f"{{}}/{ZERO}"),
    ],
)
def test_an_upload_can_name_nothing_outside_itself(renders, tmp_path, escape):
    outside = tmp_path / "outside"
    renders.copy("steady-seed1", outside)
    escape(renders, outside)
    with pytest.raises(InputError, match=r"outside the upload|absolute path") as refusal:
        open_sweep(renders.file, within=tmp_path / "upload")
    assert str(tmp_path) not in str(refusal.value)


def test_an_upload_may_name_its_own_other_folders(renders, tmp_path):
    (renders / "onboard").rename(tmp_path / "upload/prompts")
    shelf = open_sweep(renders.set(axis={"ladders": "../prompts"}), within=tmp_path / "upload").shelf
    assert shelf.name(Slot("onboard-pos", "", 1, 0)) == "../prompts/pos-seed1/blend_zero.wav"
