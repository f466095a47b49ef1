"""Write a backup that holds every kind of data, and a record of what it holds, for later versions to open.

    python -m tests.upkeep.make_fixture tests/upkeep/format-2.zip

Its clips are synthesized, and its listeners simulated. A fixture that has been released is never made again.
"""

import io
import json
import os
import sys
import tempfile
from itertools import product
from pathlib import Path

import django
import soundfile
lazy from django.apps import apps
lazy from django.contrib.auth.models import User
lazy from django.core.management import call_command
lazy from django.test import Client
lazy from django.test.utils import setup_test_environment

lazy from earwitness.accounts import tokens
lazy from earwitness.jobs import submitting
lazy from earwitness.jobs.worker import Worker
lazy from earwitness.upkeep.backup import write_backup
lazy from listen.models import Alarm, Clearance, Study
lazy from listen.studies import manage
lazy from scoring import screens
lazy from scoring.concepts.policy import set_neutral_captions
lazy from scoring.models import Batch, Candidate, Concept
lazy from scoring.synth import sliders
lazy from scoring.synth.sliders import Take
lazy from scoring.synth.sweeps import CONCEPT, Recipe, write_clip, write_confirmation, write_sweep
lazy from tests.api.helpers import contents, zip_of
lazy from tests.language_models import conftest as sampled
lazy from tests.support.listeners import inattentive, listen
lazy from tests.support.listening import Taker, path_of
lazy from tests.support.sweeps import RESEARCHER
lazy from tests.upkeep.holdings import holdings

RATE = 22050
QUALITY = {"clean": 1, "hissy": 0.7, "noisy": 0.3}
QUESTIONS = """questions:
  - {name: kit, ask: "Womit hören Sie?", type: choice, choices: [Kopfhörer, Lautsprecher]}
  - {name: age, ask: "Ihr Alter?", type: number, min: 18}
  - {name: remarks, ask: "Anmerkungen?", type: text, optional: true}
"""
CROWD = (
    "--listeners 3 --cap 9 --id-parameter PROLIFIC_PID --headphone-check --language de "
    "--consent words.txt --instructions words.txt --questionnaire questions.yaml "
    + " ".join(
        f"--{end}-code {end} --{end}-url https://crowd.example.org/{end}"
        for end in ("completion", "screen-out", "no-consent")
    )
)


def run(command):
    call_command(*command.split(), stdout=io.StringIO())


def new_study(command):
    run(command)
    return Study.objects.latest("pk")


def compress(folder):
    """MP3 keeps the fixture small enough for the repository."""
    for path in list(folder.rglob("*.wav")):
        soundfile.write(path.with_suffix(".mp3"), *soundfile.read(path), compression_level=0.85)
        path.unlink()


def score_sliders():
    recipe = Recipe(duration=1, rate=RATE, scales=(-1, 0, 1), long_duration=8)
    made = {"steady": sliders.honest(6), "strong": sliders.honest(7.5), "no-op": sliders.honest(0.2)}
    concept = CONCEPT | {"captions": {"plus": "a glossy mix", "minus": "a dusty mix"}}
    sweep = write_sweep(Path("gloss"), made, recipe, confirmable=["steady"], concept=concept)
    write_confirmation(sweep.parent, "strong", sliders.honest(-6), recipe)  # which refutes it
    compress(sweep.parent)
    run(f"score {sweep}")
    run("confirm 1 strong")
    submitting.confirm_later(Candidate.objects.get(name="steady"), actor=RESEARCHER)
    screens.screen_batch(Batch.objects.get(pk=1), actor=RESEARCHER)
    return sweep


def revise_by_upload(sweep):
    tokens.create(User.objects.get(), "gpu-box")
    upload = submitting.zipped(zip_of(contents(sweep, unit=1.25)))
    refused = submitting.score_later(upload, actor=User.objects.get().tokens.get().actor)
    Worker().drain()
    refused.refresh_from_db()
    submitting.score_again(refused, actor=RESEARCHER, reason="A longer unit")
    Worker().drain()
    set_neutral_captions(Concept.objects.get(name="gloss"), {"plain": "calm piano"}, actor=RESEARCHER)


def survey_renders():
    for song, decibels, scale in product((1, 2, 3), (3, 6), (-1, 0, 1)):
        take = Take(song, 1, RATE)
        audio = sliders.honest(decibels)(take, scale) if scale else take.audio
        write_clip(Path(f"renders/{song}/shelf{decibels}/{scale}.wav"), audio, RATE)
    compress(Path("renders"))
    settings = submitting.survey_settings({"pattern": "{seed}/{variant}/{scale}.mp3", "plus": "Glossy"})
    files = {str(path.relative_to("renders")): path.read_bytes() for path in Path("renders").rglob("*.mp3")}
    submitting.survey_later(submitting.zipped_renders(zip_of(files)), settings, actor=RESEARCHER)
    Worker().drain()


def score_a_language_model():
    made, concept = {"steady": sampled.slider(8), "re-roll": sampled.slider(0)}, CONCEPT | {"name": "sheen"}
    keys = {"host": "lm", "prompts": sampled.PROMPTS, "concept": concept}
    sweep = write_sweep(Path("sheen"), made, sampled.SMALL, confirmable=["steady"], **keys)
    compress(sweep.parent)
    run(f"score {sweep}")
    batch = Batch.objects.latest("pk").pk
    run(f"confirm {batch} steady")
    listen(new_study(f"study {batch} --candidates steady --seed 1"), 0.9)


def hear_sliders():
    study = new_study("study 1 --candidates steady no-op --names Müller Okafor Sato --seed 1")
    listen(study, {"steady": 1, "no-op": 0.5}, listeners=2)
    (void,) = listen(study, rating=inattentive)
    manage.offer_retake(void.listener)
    manage.exclude_session(study.listeners.first().sessions.get(), actor=RESEARCHER, reason="Noisy room")
    run("promote 1")
    listen(Study.objects.latest("pk"), 0.5)
    # A real alarm takes several sentinels, each with a batch of its own.
    concept = Concept.objects.get(name="gloss")
    Clearance.objects.create(concept=concept, simulated=False, researcher="researcher", note="Heard again")
    Alarm.objects.create(concept=concept, simulated=True)


def hear_systems():
    for song in range(1, 5):
        take = Take(song, 0.5, RATE)
        for system, quality in QUALITY.items():
            write_clip(
                Path(f"codecs/{system}/{song}.wav"),
                take.audio + take.noise(100, 9000) * (1 - quality) / 2,
                RATE,
            )
    compress(Path("codecs"))
    Path("texts.csv").write_text("item,text\n" + "".join(f"{song},Song {song}\n" for song in range(1, 5)))
    for method in "mushra", "mos --text texts.csv --minutes 1", "dcr", "cmos", "preference --ties":
        study = new_study(
            f"study --systems codecs --reference clean --listeners 5 --seed 1 --method {method}"
        )
        listen(study, QUALITY, listeners=4)
        unfinished = Taker(path_of(study.listeners.get(sessions=None)))
        unfinished.start()
    run(f"compare {study.pk} --compute sisdr")
    Path("loss.csv").write_text("system,loss\n" + "".join(f"{name},{1 - q}\n" for name, q in QUALITY.items()))
    run(f"compare {study.pk} loss.csv --lower loss")
    submitting.compute_later(study, ["logmel"], actor=RESEARCHER)


def hear_a_crowd():
    rows = (f"codec,codecs/clean/{song}.mp3,codecs/noisy/{song}.mp3,a\n" for song in range(1, 5))
    Path("pairs.csv").write_text("condition,a,b,expected\n" + "".join(rows))
    Path("words.txt").write_text("Bitte hören Sie genau hin.")
    Path("questions.yaml").write_text(QUESTIONS)
    study = new_study(f"study --pairs pairs.csv --seed 1 {CROWD}")
    takers = [Taker(study.open_link, f"?PROLIFIC_PID=p{number}&STUDY_ID=s1") for number in range(3)]
    for taker in takers:
        taker.page()
        taker.start()
    finisher, _, decliner = study.listeners.order_by("pk")
    listen(study, 0.9, listeners=finisher)
    Client().post(f"{path_of(finisher)}questionnaire", {"q1": 0, "q2": 34, "q3": "Schön."})
    takers[1].answer()
    Client().post(f"{path_of(decliner)}decline")
    abx = new_study("study --pairs pairs.csv --method abx --as-rendered --seed 1")
    listen(abx, 0.9)
    manage.close_study(abx)


def import_answers():
    ratings = (
        f"{listener},{system},{item},{round(1 + 3 * quality) + (listener + item) % 2}\n"
        for listener in range(4)
        for item in range(1, 5)
        for system, quality in QUALITY.items()
    )
    Path("ratings.csv").write_text("listener,system,item,rating\n" + "".join(ratings))
    run("import ratings.csv --method mos --clips codecs")
    answers = (f"{n % 2},codec,{int(n % 5 > 0)},{n % 4}\n" for n in range(22))
    Path("answers.csv").write_text("listener,condition,correct,item\n" + "".join(answers))
    run("import answers.csv")


def unfilled():
    """The columns in which no row has a value, and whose migrations the fixture therefore does not test."""
    for model in apps.get_models():
        if model._meta.app_label in ("earwitness", "listen", "scoring"):
            rows = list(model.objects.values())
            empty = [each.name for each in model._meta.fields if not any(row[each.attname] for row in rows)]
            if empty:
                yield f"{model._meta.label}: {', '.join(empty)}"


def main():
    target = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory(prefix="earwitness-fixture-") as folder:
        for name in [name for name in os.environ if name.startswith(("EARWITNESS_", "DATABASE_URL"))]:
            del os.environ[name]
        os.environ.update(EARWITNESS_HOME=f"{folder}/home", DJANGO_SETTINGS_MODULE="earwitness.settings")
        django.setup()
        os.chdir(folder)
        setup_test_environment()
        run("migrate")
        User.objects.create_user("researcher")
        revise_by_upload(score_sliders())
        survey_renders()
        hear_sliders()
        hear_systems()
        hear_a_crowd()
        import_answers()
        score_a_language_model()
        target.unlink(missing_ok=True)
        write_backup(target)
        target.with_suffix(".json").write_text(json.dumps(holdings(), indent=1) + "\n")
        print("Left empty:", *unfilled(), sep="\n  ")


if __name__ == "__main__":
    main()
