"""Surveying a zip of renders, from the page and through the API."""

import pytest

from earwitness.jobs.worker import Worker
from scoring.models import Batch
from tests.api.helpers import contents, zip_of

PATTERN = "song{seed}/{variant}/at_{scale}.wav"


@pytest.fixture
def archive(small):
    sent = contents(small)
    clips = {"-1": "Dusty_minus1", "0": "zero", "1": "Glossy_plus1"}
    return zip_of(
        {
            f"song{seed}/steady/at_{scale}.wav": sent[f"steady-seed{seed}/slider_{name}.wav"]
            for seed in (1, 2, 3)
            for scale, name in clips.items()
        }
    )


def test_a_refused_survey_is_tried_again_without_another_upload(researcher_client, archive):
    job = researcher_client.post("/survey/", {"zip": archive})["Location"]
    Worker().drain()
    assert "Try the pattern" in researcher_client.get(job).text
    again = researcher_client.post(job, {"pattern": PATTERN, "level_axis": "on"})["Location"]
    Worker().drain()
    batch = Batch.objects.get()
    assert researcher_client.get(again)["Location"] == f"/batches/{batch.pk}/"
    assert batch.spec.axis.level_axis
    assert PATTERN in researcher_client.get(f"/batches/{batch.pk}/sweep.yaml").text


def test_a_token_surveys_a_zip(api, archive):
    job = api.finish(api.client.post("/api/surveys/zip", {"zip": archive, "pattern": PATTERN}))
    assert [each["name"] for each in api.get(f"batches/{job['batch']}").json()["candidates"]] == ["steady"]
