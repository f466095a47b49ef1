import io
import json
import shutil

import httpx
import pytest
from django.core.management import CommandError, call_command

from earwitness.push import client
from scoring.batches.schemas import batch_json
from scoring.batches.storing import score_and_store
from scoring.contract.files.opening import open_sweep
from scoring.models import Batch
from tests.api.helpers import LATER, contents
from tests.support.processes import Installation, free_port
from tests.support.renders import PLUS
from tests.support.sweeps import RESEARCHER

pytestmark = pytest.mark.usefixtures("_working")


@pytest.fixture
def push(live_server, secret, monkeypatch):
    monkeypatch.setenv("EARWITNESS_TOKEN", secret)

    def run(*arguments, to=live_server.url):
        output, remarks = io.StringIO(), io.StringIO()
        call_command("push", *arguments, "--to", to, stdout=output, stderr=remarks)
        return output.getvalue(), remarks.getvalue()

    return run


def test_push_prints_what_score_prints_and_needs_no_data_folder(small, live_server, secret, tmp_path):
    box = Installation(tmp_path / "nowhere", EARWITNESS_TOKEN=secret)
    pushed = box.json("push", small, "--to", f"{live_server.url}/")
    assert pushed == batch_json(score_and_store(small, actor=RESEARCHER))
    assert not box.home.exists()


def test_later_clips_alone_are_sent_to_confirm(push, small, tmp_path):
    def is_later(folder, names):
        return [name for name in names if LATER.search(f"{name}/")]

    sweep = shutil.copytree(small.parent, tmp_path / "box", ignore=is_later) / small.name
    table, _ = push(sweep)
    batch = Batch.objects.get().pk
    assert "vetoed G6" in table
    assert f"--confirm {batch} steady" in table
    assert "earwitness confirm" not in table
    output, remarks = push(small, "--confirm", batch, "steady", "--json")
    assert json.loads(output)["status"] == "confirmed"
    assert remarks.startswith("Uploaded 13 of ")


def test_a_push_that_broke_off_goes_on_where_it_stopped(push, small, monkeypatch):
    real, allowed = httpx.Client.request, list(range(4))

    def failing(self, method, *arguments, **options):
        if method == "PUT":
            try:
                allowed.pop()
            except IndexError:
                raise httpx.ReadError("connection reset") from None
        return real(self, method, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(client, "RETRY_SECONDS", [0])
        patch.setattr(client, "MAX_PARCEL_FILES", 5)
        patch.setattr(httpx.Client, "request", failing)
        with pytest.raises(CommandError, match="push again") as error:
            push(small)
    distinct = len(set(contents(small).values()))
    assert error.value.returncode == 1
    assert push(small)[1] == f"Uploaded {distinct - 20} of {distinct} distinct files.\n"


def test_a_clip_that_is_still_being_written_is_named(push, small, tmp_path, monkeypatch):
    sweep = shutil.copytree(small.parent, tmp_path / "box") / small.name
    real = httpx.Client.send

    def send_while_rendering(self, request, **options):
        with (sweep.parent / "null-seed31" / "slider_zero.wav").open("ab") as clip:
            clip.write(b"more")
        return real(self, request, **options)

    monkeypatch.setattr(httpx.Client, "send", send_while_rendering)
    with pytest.raises(CommandError, match=r"null-seed31.slider_zero\.wav changed"):
        push(sweep)


def test_absolute_paths_in_the_sweep_and_its_manifest_are_made_relative(push, small, tmp_path):
    rows = [
        f"{paths[0]};{slot.variant};{slot.seed};{slot.scale};{slot.kind}"
        for slot, paths in open_sweep(small).shelf.files.items()
        if slot.kind != "long"
    ]
    (tmp_path / "clips.csv").write_text("\n".join(["path;variant;seed;scale;kind", *rows]))
    for name, rank in ("steady", 8), ("no-op", 4):
        (tmp_path / "models" / name).mkdir(parents=True)
        (tmp_path / "models" / name / "a_last.json").write_text(json.dumps({"seed": 7, "rank": rank}))
    places = {"clips": str(tmp_path / "clips.csv"), "checkpoints": str(tmp_path / "models")}
    sweep = tmp_path / "été.yaml"
    sweep.write_bytes(contents(small, base={"seed": 7, "rank": 8}, **places)["sweep.yaml"])
    pushed = json.loads(push(sweep, "--json")[0])
    assert "rank = 4" in pushed["candidates"][1]["problems"][0]
    assert pushed == batch_json(score_and_store(sweep, actor=RESEARCHER))


def test_a_manifests_mistakes_get_the_messages_that_scoring_in_place_gives(push, renders):
    rows = [
        f"{paths[0].relative_to(renders.folder)},{slot.variant},{slot.seed or ''},{slot.scale},{slot.kind}"
        for slot, paths in open_sweep(renders.file).shelf.files.items()
    ]
    text = "\n".join(["path,variant,seed,scale,kind", *rows])
    text = text.replace(f"strong-seed1/{PLUS}", "typo.wav").replace(",strong,2,1.0", ",stronk,2,1.0")
    (renders / "clips.csv").write_text(text)
    pushed = json.loads(push(renders.set(clips="clips.csv"), "--json")[0])
    problems = " ".join(pushed["candidates"][1]["problems"])
    assert ("typo.wav is missing" in problems, "'stronk'" in problems) == (True, True)
    assert pushed == batch_json(score_and_store(renders.file, actor=RESEARCHER))


def test_a_changed_measurement_is_refused_with_the_page_that_revises(push, small, tmp_path):
    score_and_store(small, actor=RESEARCHER)
    sweep = tmp_path / "sweep.yaml"
    sweep.write_bytes(contents(small, unit=0.5, clips=str(small.parent))["sweep.yaml"])
    with pytest.raises(CommandError, match=r"new revision at http://.*/jobs/\d+/") as error:
        push(sweep)
    assert error.value.returncode == 2


def test_a_wrong_token_or_address_is_named(push, small, monkeypatch, live_server):
    addresses = {
        "localhost:8000": "give the server's address",
        f"{live_server.url}/upload": "front page",
        f"http://127.0.0.1:{free_port()}": "does not answer",
    }
    for address, message in addresses.items():
        with pytest.raises(CommandError, match=message):
            push(small, to=address)
    for token, message in ("ew_wrong", "wrong or revoked"), ("", "Set EARWITNESS_TOKEN"):
        monkeypatch.setenv("EARWITNESS_TOKEN", token)
        with pytest.raises(CommandError, match=message):
            push(small)
