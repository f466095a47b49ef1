import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from earwitness.upkeep.doctor import clip_faults


def test_the_doctor_names_missing_and_altered_clips_and_what_uses_them(batch, study):
    assert clip_faults() == []
    trial = study.trials.filter(method="direction", role="test").first()
    trial.a.path.unlink()
    data = bytearray(trial.b.path.read_bytes())
    data[-1] ^= 1
    trial.b.path.write_bytes(data)

    out = StringIO()
    with pytest.raises(CommandError, match="restore --clips-only"):
        call_command("doctor", "--json", stdout=out)
    faults = {fault.pop("state"): fault for fault in json.loads(out.getvalue())["clips"]}
    users = {"batches": [batch.pk], "studies": [study.pk]}
    assert faults.pop("missing") == {"clip": trial.a_id, "names": [trial.a_name], **users}
    assert faults.pop("altered")["clip"] == trial.b_id
    assert faults == {}
