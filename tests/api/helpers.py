import hashlib
import io
import re
import zipfile

import yaml
from django.core.files.uploadedfile import SimpleUploadedFile

from earwitness.jobs.worker import Worker

LATER = re.compile(r"-seed2[12]/|-long/")


def contents(sweep, **keys):
    """The sweep's files by path. `keys` change its sweep file."""
    paths = sorted(path for path in sweep.parent.rglob("*") if path.is_file())
    found = {path.relative_to(sweep.parent).as_posix(): path.read_bytes() for path in paths}
    return found | {sweep.name: yaml.safe_dump(yaml.safe_load(sweep.read_text()) | keys).encode()}


def early(files):
    return {path: data for path, data in files.items() if not LATER.search(path)}


def later(files):
    return {path: data for path, data in files.items() if LATER.search(path)}


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def zip_of(files, top=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path, content in files.items():
            archive.writestr(top + path, content)
    return SimpleUploadedFile("sweep.zip", data.getvalue())


class Api:
    def __init__(self, client):
        self.client = client

    def get(self, path):
        return self.client.get(f"/api/{path}")

    def post(self, path, **body):
        return self.client.post(f"/api/{path}", body, content_type="application/json")

    def put(self, data, claimed=None):
        return self.client.put(f"/api/files/by-hash/{claimed or sha256(data)}", data)

    def missing(self, files):
        return self.post("files/missing", hashes=[*map(sha256, files.values())]).json()["hashes"]

    def send(self, files):
        by_hash = {sha256(data): data for data in files.values()}
        for each in self.missing(files):
            assert self.put(by_hash[each]).status_code == 204
        return {path: sha256(data) for path, data in files.items()}

    def finish(self, response):
        assert response.status_code == 202, response.content
        Worker().drain()
        return self.get(f"jobs/{response.json()['job']}").json()

    def score(self, files):
        return self.finish(self.post("sweeps", sweep="sweep.yaml", files=self.send(files)))

    def confirm(self, batch, **body):
        job = self.finish(self.post(f"batches/{batch}/confirm", name="steady", **body))
        assert job["state"] == "done", job
        return self.get(f"confirmations/{job['confirmation']}").json()
