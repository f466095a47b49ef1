"""The API, as `push` calls it."""

import hashlib
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from pathlib import Path
from typing import Any

import httpx

from earwitness.jobs.listing import MAX_PARCEL_FILES, check_size
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.head_start import done_ahead
from scoring.audio.workers.local import cores
from scoring.audio.workers.sources import unchanged
from scoring.inputs.errors import InputError
from scoring.terminal import progress_bar

SENDERS = 2  # one parcel travels while the server stores another; more would only slow it
PARCEL_BYTES = 15 * 2**20  # the server holds a request of this size in memory
BLOCK_BYTES = 2**18
TIMEOUT = httpx.Timeout(300, connect=10)
RETRY_SECONDS = [0.5, 1, 2, 4, 8, 15, 30]  # enough for a server to restart
PASSING = {HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT}


class ServerTrouble(Exception):
    """The sweep may be fine: pushing it again goes on where this stopped."""


class Server:
    def __init__(self, url: str, token: str, say: Callable[[str], None]) -> None:
        self.url, self._say = url.rstrip("/"), say
        if not self.url.startswith(("http://", "https://")):
            raise InputError(f"--to {url}: give the server's address, as in --to https://ears.example.org")
        try:
            headers = {"Authorization": f"Bearer {token}"}
            self._http = httpx.Client(base_url=f"{self.url}/api/", headers=headers, timeout=TIMEOUT)
        except httpx.InvalidURL as error:
            raise InputError(f"--to {url}: {error}") from error
        self._pauses: list[float] = []  # a wrong address is told at once
        self.call("GET", "token")
        self._pauses = RETRY_SECONDS

    def send(self, files: Mapping[str, Path]) -> dict[str, str]:
        """Upload those that the server lacks. Returns each path's hash."""
        hashes = _hashes(list(files.values()))
        paths = dict(zip(hashes, files.values(), strict=True))
        missing = self.call("POST", "files/missing", json={"hashes": list(paths)})["hashes"]
        parcels = list(_parcels({each: paths[each] for each in missing}))
        _each("Uploading", self._send_parcel, parcels, SENDERS)
        self._say(f"Uploaded {len(missing):,} of {len(paths):,} distinct files.")
        return dict(zip(files, hashes, strict=True))

    def _send_parcel(self, parcel: dict[str, Path]) -> None:
        try:
            sizes = "&".join(f"size={path.stat().st_size}" for path in parcel.values())
            if self.call("PUT", f"files/many?{sizes}", files=parcel.values())["hashes"] != list(parcel):
                raise ServerTrouble("Files were damaged on their way to the server. Push again.")
        except Exception as error:  # a file that grows or shrinks fails in several ways
            for sha256, path in parcel.items():
                if _hash(path) != sha256:
                    raise InputError(
                        f"{path} changed while it was being sent. Let the renderer finish."
                    ) from error
            raise

    def run(self, path: str, request: dict[str, Any]) -> dict[str, Any]:
        """Start a job, and return it once it is done."""
        job: dict[str, Any] = self.call("POST", path, json=request)
        started, warned = time.monotonic(), False
        with progress_bar("On the server") as progress:
            while job["state"] in ("waiting", "running"):
                waited = time.monotonic() - started
                if job["lacks_worker"] and waited > 5 and not warned:
                    self._say("No worker is running on the server. Waiting for `earwitness worker` there.")
                    warned = True
                if progress and job["total"]:
                    progress(job["done"], job["total"])
                time.sleep(min(0.05 + waited / 40, 2))
                job = self.call("GET", f"jobs/{job['job']}")
        if job["needs_revision"]:
            page = f"{self.url}/jobs/{job['job']}/"
            job["problems"].append(f"Change it back, or have a researcher record a new revision at {page}")
        if job["state"] != "done":
            raise (InputError if job["state"] == "refused" else ServerTrouble)(*job["problems"])
        return job

    def call(self, method: str, path: str, *, json: object = None, files: Collection[Path] = ()) -> Any:
        """The body is `json`, or the `files` one after another."""
        for pause in [0, *self._pauses]:
            time.sleep(pause)
            headers = {"Content-Length": str(sum(file.stat().st_size for file in files))} if files else {}
            try:
                content = _blocks(files) if files else None
                response = self._http.request(method, path, json=json, content=content, headers=headers)
            except httpx.TransportError as error:
                trouble = str(error) or type(error).__name__
            else:
                if response.status_code not in PASSING:
                    return self._read(response)
                trouble = response.reason_phrase
        raise ServerTrouble(f"{self.url} does not answer ({trouble}). Check the address, and push again.")

    def _read(self, response: httpx.Response) -> Any:
        if response.status_code == HTTPStatus.NO_CONTENT:
            return None
        status = f"{self.url} answered {response.status_code} {response.reason_phrase}."
        reply = (
            response.json() if response.headers.get("Content-Type", "").startswith("application/json") else {}
        )
        if reply and response.is_success:
            return reply
        if "problems" in reply:
            kind = ServerTrouble if response.is_server_error else InputError
            raise kind(*reply["problems"])
        if response.is_server_error:
            raise ServerTrouble(f"{status} Its log says why.")
        if response.status_code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            raise ServerTrouble(f"{status} Raise the limit on a request's size in the proxy before it.")
        raise InputError(f"{status} Give --to the address of Earwitness's front page, as a browser shows it.")


def _hashes(paths: list[Path]) -> list[str]:
    done_ahead(cache := Cache(None))

    def find(path: Path) -> str:
        return known.hash if (known := unchanged(path, cache)) else _hash(path)

    return _each("Reading", find, paths, cores())


def _hash(path: Path) -> str:
    check_size(str(path), path.stat().st_size)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _blocks(paths: Collection[Path]) -> Iterator[bytes]:
    for path in paths:
        with path.open("rb") as file:
            while block := file.read(BLOCK_BYTES):
                yield block


def _parcels(paths: dict[str, Path]) -> Iterator[dict[str, Path]]:
    """Small files travel together, because a request costs the server more than a clip does."""
    parcel: dict[str, Path] = {}
    total = 0
    for sha256, path in paths.items():
        size = path.stat().st_size
        if parcel and (total + size > PARCEL_BYTES or len(parcel) == MAX_PARCEL_FILES):
            yield parcel
            parcel, total = {}, 0
        parcel[sha256] = path
        total += size
    if parcel:
        yield parcel


def _each[T, R](title: str, work: Callable[[T], R], items: list[T], at_once: int) -> list[R]:
    results = []
    with progress_bar(title) as progress, ThreadPoolExecutor(at_once) as threads:
        for result in threads.map(work, items):
            results.append(result)
            if progress:
                progress(len(results), len(items))
    return results
