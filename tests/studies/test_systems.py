import shutil
from itertools import product
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
import soundfile
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.urls import reverse
from pytest_django.asserts import assertContains

from listen.design.system_files import find_systems, read_texts
from listen.models import Stimulus, Study
from scoring.models import Clip
from scoring.synth.sliders import Take
from scoring.synth.sweeps import write_clip
from tests.studies.helpers import heard_lufs, run, run_json

pytestmark = pytest.mark.django_db


@pytest.fixture
def folder(system_clips, tmp_path):
    """A copy that a test may spoil."""
    return shutil.copytree(system_clips, tmp_path / "codecs")


def refusal(*arguments):
    with pytest.raises(CommandError) as refused:
        run("study", "--systems", *arguments)
    assert (Study.objects.count(), Clip.objects.count()) == (0, 0)
    return str(refused.value)


def test_mushra_adds_anchors_and_plays_every_clip_equally_loud(system_clips):
    made = run_json("study", "--systems", system_clips, "--method", "mushra", "--reference", "Clean")
    study = Study.objects.get()
    roles = {"clean": "reference", "hissy": "", "noisy": "", "anchor35": "anchor35", "anchor70": "anchor70"}
    assert dict(study.conditions.values_list("name", "role")) == roles
    assert (made["link"], made["trials"], made["notes"]) == (study.listeners.get().link, 10, [])
    for trial in study.trials.filter(role="test"):
        assert [each.condition.name for each in trial.stimuli.all()] == ["clean", *roles]
    assert np.ptp([heard_lufs(each) for each in Stimulus.objects.exclude(trial__role="broken")]) < 0.1


def test_a_failed_render_takes_no_other_clip_down_and_is_named(folder):
    hiss = np.random.default_rng(0).normal(0, 10 ** (-62 / 20), 44100)
    hiss[100] = 0.5
    soundfile.write(folder / "hissy" / "2.wav", hiss, 22050)
    (note,) = run_json("study", "--systems", folder, "--method", "mos")["notes"]
    assert note.endswith("quieter than the rest: hissy/2.wav.")
    tested = Stimulus.objects.filter(trial__role="test")
    assert np.ptp([heard_lufs(each) for each in tested.exclude(name="hissy/2.wav")]) < 0.1
    assert tested.get(name="hissy/2.wav").gain == pytest.approx(2)


def test_the_plan_gives_the_gap_that_can_be_found_and_stores_nothing(system_clips):
    plan = run_json("study", "--systems", system_clips, "--method", "mos", "--listeners", 20, "--plan")
    resolution = plan["resolution"]
    assert (plan["trials"], plan["minutes"], resolution["items"], resolution["ratings"]) == (20, 2, 4, 80)
    assert 4 > resolution["by_listeners"]["5"] > resolution["difference"] > 0.3
    assert not Clip.objects.exists()


@pytest.mark.parametrize(
    ("options", "lacking"),
    [
        (["mos"], "More items"),
        (["mos", "--minutes", 3, "--pattern", "many/{system}/{item}.wav"], "More listeners"),
    ],
)
def test_the_plan_says_whether_items_or_listeners_are_lacking(folder, options, lacking):
    for system, item in product(("clean", "hissy"), range(60)):
        (folder / "many" / system).mkdir(parents=True, exist_ok=True)
        (folder / "many" / system / f"{item}.wav").symlink_to(folder / system / "1.wav")
    assert lacking in run("study", "--systems", folder, "--listeners", 10, "--plan", "--method", *options)


def test_a_long_study_is_advised_to_share_its_trials_out(system_clips):
    options = ["study", "--systems", system_clips, "--method", "mos", "--rounds", 40, "--plan"]
    assert "time budget" in run_json(*options)["notes"][0]
    assert run_json(*options, "--minutes", 35)["notes"] == []


def test_a_refused_setting_is_named_by_its_flag(system_clips):
    problems = refusal(system_clips, "--completion-url", "x").splitlines()
    assert [problem.partition(":")[0] for problem in problems] == ["--completion-url", "--method"]


def test_the_question_the_scale_and_the_texts_are_the_researchers(system_clips, tmp_path):
    (texts := tmp_path / "texts.csv").write_text(
        "Item;Text\n001;One, too\nclean/2.wav;Two\n3;Three\n4;Four\n9;x"
    )
    words = ["Human", "Natural", "Passable", "Odd", "Robotic"]
    run(
        "study",
        "--systems",
        system_clips,
        "--method",
        "mos",
        "--question",
        "Natural?",
        "--text",
        texts,
        "--words",
        *words,
    )
    tests = Study.objects.get().trials.filter(role="test")
    assert dict(tests.values_list("item", "text")) == {"1": "One, too", "2": "Two", "3": "Three", "4": "Four"}
    assert (tests[0].question, [choice.label for choice in tests[0].method.offered]) == ("Natural?", words)


def test_a_text_is_never_given_to_another_item(tmp_path):
    (texts := tmp_path / "t.csv").write_text("item,text\n1,One\n01,Oh one\ntake.2,Other\nb,B\nb,C")
    found, problems = read_texts(texts, ["1", "01", "take", "b"])
    assert found == {"1": "One", "01": "Oh one", "b": "B"}
    assert problems == [
        "t.csv has no text for 1 of 4 items: take.",
        "t.csv, line 6: b has another text above. Keep one.",
    ]


def test_what_is_missing_silent_or_the_same_is_named_in_the_plan(folder):
    (folder / "hissy" / "4.wav").unlink()
    (folder / "logs").mkdir()
    shutil.copy(folder / "clean" / "1.wav", folder / "hissy" / "1.wav")
    soundfile.write(folder / "noisy" / "2.flac", np.zeros(8000), 22050)
    made = run_json("study", "--systems", folder, "--method", "preference", "--plan")
    named = [note.partition(": ")[2] for note in made["notes"]]
    assert named == ["logs.", "4 is not in hissy.", "noisy/2.flac.", "clean/1.wav and hissy/1.wav."]


def test_a_reference_at_16_khz_goes_without_the_upper_anchor(tmp_path):
    for system, hiss in {"clean": 0, "hissy": 0.1}.items():
        take = Take(1, 0.5, 16000)
        write_clip(
            tmp_path / "x" / f"{system}.wav", take.audio[:3200] + hiss * take.noise(50, 8000)[:3200], 16000
        )
    options = ["--pattern", "{item}/{system}.wav", "--method", "mushra", "--reference", "clean"]
    made = run_json("study", "--systems", tmp_path, *options)
    assert made["conditions"] == ["clean", "hissy", "anchor35"]
    assert made["notes"][0].startswith("The 7 kHz anchor is left out")


def test_every_problem_is_in_one_message(folder, tmp_path):
    (folder / "hissy" / "2.wav").write_text("not audio")
    shutil.copy(folder / "noisy" / "1.flac", folder / "noisy" / "1.ogg")
    (texts := tmp_path / "texts.csv").write_text("item,text\n1,One")
    options = ["--method", "dcr", "--reference", "claen", "--ties", "--words", "Good", "--text", texts]
    problems = refusal(*folder.iterdir(), tmp_path / "gone", *options).splitlines()
    expected = [
        "noisy/1.flac and noisy/1.ogg are both",
        "There is no folder",
        "'claen' is not a system. Did you mean 'clean'?",
        "Ties are for preference",
        "needs 5 words, and got 1",
        "no text for 3 of 4 items",
        "hissy/2.wav is not audio",
    ]
    assert [text for text, problem in zip(expected, problems, strict=True) if text not in problem] == []


def test_names_that_match_nowhere_are_refused_and_a_pattern_mends_them(folder):
    for clip in list((folder / "hissy").iterdir()):
        clip.rename(clip.with_stem(f"{clip.stem}_out"))
    assert "hissy has no clip named as clean/1.wav is. It has hissy/1_out.wav" in refusal(
        folder, "--method", "mos"
    )
    for clip in list(folder.glob("*/*")):
        clip.rename(clip.with_stem(f"{clip.stem[0]}_{clip.parent.name}"))
    assert find_systems([folder], "{system}/{item}_{system}.wav").shared_items == ["1", "2", "3", "4"]


def test_folders_of_one_name_are_told_apart_by_their_paths(system_clips, tmp_path):
    runs = [shutil.copytree(system_clips / name, tmp_path / name / "out") for name in ("clean", "hissy")]
    run("study", "--systems", *runs, "--method", "dcr", "--reference", f"{runs[0]}/")
    assert dict(Study.objects.get().conditions.values_list("name", "role")) == {
        "clean/out": "reference",
        "hissy/out": "",
    }


def test_mushra_takes_eight_systems_beside_its_reference(folder):
    for number in range(7):
        (folder / f"copy{number}").symlink_to(folder / "hissy")
    assert "Leave out 1 of the systems" in refusal(folder, "--method", "mushra", "--reference", "clean")
    (folder / "copy0").unlink()
    run("study", "--systems", folder, "--method", "mushra", "--reference", "clean")
    assert Study.objects.get().trials.get(role="practice").stimuli.count() == 12


def test_practice_among_many_systems_reaches_from_the_reference_to_the_worst(tmp_path):
    take = Take(1, 0.5, 16000)
    for system in range(12):
        write_clip(
            tmp_path / f"s{system}" / "x.wav", take.audio + take.noise(3000, 7000) * system / 12, 16000
        )
    run("study", "--systems", tmp_path, "--method", "mos", "--reference", "s0")
    practised = set(Stimulus.objects.filter(trial__role="practice").values_list("condition__name", flat=True))
    assert len(practised) == 8
    assert {"s0", "s11"} <= practised


@pytest.mark.parametrize("zipped", ["codecs", "."])
def test_the_form_takes_a_zip_of_the_folder_or_of_what_it_holds(
    researcher_client, system_clips, tmp_path, zipped
):
    root = system_clips if zipped == "." else system_clips.parent
    archive = Path(shutil.make_archive(tmp_path / "codecs", "zip", root, zipped))
    with ZipFile(archive, "a") as opened:
        opened.writestr("README.txt", "Beside the folders.")

    def send(**fields):
        clips = SimpleUploadedFile(archive.name, archive.read_bytes())
        data = {"method": "cmos", "rounds": 1, "reference": "clean", "clips": clips, "make": ""}
        return researcher_client.post(reverse("new-system-study"), data | fields)

    assertContains(send(pattern="../../{system}/{item}.wav"), "leads outside the upload")
    send(names="Ada\r\nBen", language="de", questionnaire="questions:\n- {name: age, ask: Age, type: number}")
    study = Study.objects.get()
    assert (study.title, study.language, study.questionnaire[0]["name"]) == ("codecs: CMOS", "de", "age")
    assert [listener.name for listener in study.listeners.all()] == ["Ada", "Ben"]
