import json
import sqlite3
from contextlib import closing
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from earwitness.home import DATABASE_FILE
from earwitness.upkeep.doctor import clip_faults


def test_the_doctor_names_missing_and_altered_clips_and_what_uses_them(batch, study):
    assert clip_faults() == []
    a, b = study.trials.filter(block__method="direction", role="test").first().stimuli.all()
    a.clip.path.unlink()
    data = bytearray(b.clip.path.read_bytes())
    data[-1] ^= 1
    b.clip.path.write_bytes(data)

    out = StringIO()
    with pytest.raises(CommandError, match="restore --clips-only"):
        call_command("doctor", "--json", stdout=out)
    faults = {fault.pop("state"): fault for fault in json.loads(out.getvalue())["clips"]}
    users = {"batches": [batch.pk], "studies": [study.pk]}
    assert faults.pop("missing") == {"clip": a.clip_id, "names": [a.name], **users}
    assert faults.pop("altered")["clip"] == b.clip_id
    assert faults == {}


def test_a_damaged_database_is_reported_and_not_backed_up(installation, tmp_path):
    lab = installation
    with closing(sqlite3.connect(lab.home / DATABASE_FILE)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = database.execute("PRAGMA page_size").fetchone()
        (page,) = database.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'scoring_clip'"
        ).fetchone()
    with (lab.home / DATABASE_FILE).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"U" * size)

    doctor = lab.run("doctor", "--json", check=False)
    assert (doctor.returncode, bool(json.loads(doctor.stdout)["database"])) == (1, True)
    assert "database is damaged" in lab.run("backup", tmp_path / "backup.zip", check=False).stderr
    assert not (tmp_path / "backup.zip").exists()
