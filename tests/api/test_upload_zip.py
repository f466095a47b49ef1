import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from earwitness.jobs.uploads import find_sweep_file
from earwitness.jobs.worker import Worker
from earwitness.jobs.zips import Zip
from earwitness.models import Job
from scoring.batches.storing import score_and_store
from scoring.inputs.errors import InputError
from scoring.models import Batch, Candidate
from tests.api.helpers import contents, early, later, zip_of
from tests.support.sweeps import RESEARCHER

SLOW = 60_000


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def choose(page, files):
    upload = {"name": "sweep.zip", "mimeType": "application/zip", "buffer": zip_of(files).read()}
    page.get_by_label("Zip file").set_input_files(upload)


SWEEP, CONFIG = b"Variants: [a]\nscales: [0]", b"lr: 1e-4\nscales: [1]"


@pytest.mark.parametrize(
    ("files", "named", "to_score", "to_confirm"),
    [
        ({"top/a.YML": SWEEP, "top/models/b.yaml": SWEEP}, "", "top/a.YML", "top/a.YML"),
        ({"b.yaml": SWEEP, "Sweep.yaml": SWEEP}, "", "Sweep.yaml", "Sweep.yaml"),
        ({"config.yaml": CONFIG, "bad.yaml": b"{", "in/a.yaml": SWEEP}, "", "in/a.yaml", "in/a.yaml"),
        ({"b.yaml": SWEEP, "in/ab.yaml": SWEEP, "in/b.yaml": b""}, "in\\b.yaml", "in/b.yaml", "in/b.yaml"),
        ({"slip.yaml": b"varaints: [a]"}, "", "slip.yaml", ""),
        ({"a-seed1/zero.wav": b""}, "", "", ""),
    ],
)
def test_the_sweep_file_is_the_one_nearest_the_top(files, named, to_score, to_confirm):
    found = [find_sweep_file(Zip(zip_of(files)), named, is_needed=needed) for needed in (True, False)]
    assert found == [to_score, to_confirm]


def test_a_sweep_file_is_never_guessed():
    with pytest.raises(InputError, match=r"a\.yaml, b\.yaml"):
        find_sweep_file(Zip(zip_of({"a.yaml": SWEEP, "b.yaml": SWEEP})), "", is_needed=True)


def test_a_form_outlives_the_end_of_its_login(researcher_page, live_server, researcher):
    page = researcher_page
    page.goto(f"{live_server.url}/upload/")
    choose(page, {"sweep.yaml": SWEEP})
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Upload and score").click()
    with page.expect_popup(timeout=SLOW) as opened:
        page.get_by_role("link", name="Log in again").click()
    login = opened.value
    login.get_by_label("Username").fill(researcher.username)
    login.get_by_label("Password").fill("a long test password")
    login.get_by_role("button", name="Log in").click()
    login.wait_for_url(f"{live_server.url}/")
    page.get_by_role("button", name="Upload and score").click()
    page.get_by_role("button", name="Cancel the job").click()
    expect(page.get_by_text("cancelled by researcher")).to_be_visible(timeout=SLOW)


def test_a_researcher_uploads_revises_and_confirms_in_the_browser(researcher_page, live_server, small):
    page = researcher_page
    page.route("**/*.svg", lambda route: route.abort())  # the batch page's charts are slow to draw
    score_and_store(small, actor=RESEARCHER)
    sent = contents(small, unit=1.25)
    as_windows = {f"Été/{path}".replace("/", "\\"): data for path, data in early(sent).items()}
    as_windows["Été\\dust.yaml"] = as_windows.pop("Été\\sweep.yaml")

    page.goto(f"{live_server.url}/upload/")
    choose(page, as_windows | {"Été\\other.yaml": SWEEP, "__MACOSX/Été/._dust.yaml": b""})
    page.get_by_role("button", name="Upload and score").click()
    expect(page.get_by_role("alert")).to_contain_text("several YAML files", timeout=SLOW)
    assert_accessible(page)
    page.get_by_label("Sweep file").fill("dust.yaml")
    page.get_by_role("button", name="Upload and score").click()
    expect(page.get_by_text("no worker is running")).to_be_visible(timeout=SLOW)

    Worker().drain()
    page.get_by_label("Reason").fill("A longer unit")
    expect(page.locator(".notice")).to_contain_text("1.25")
    assert_accessible(page)
    page.get_by_role("button", name="Revise and score").click()
    expect(page.get_by_role("progressbar")).to_be_visible(timeout=SLOW)
    Worker().drain()
    batch = Batch.objects.latest("pk")
    page.wait_for_url(f"**/batches/{batch.pk}/")
    assert (batch.revision.number, batch.revision.reason) == (2, "A longer unit")

    candidate = batch.candidates.get(name="steady")
    page.goto(f"{live_server.url}/candidates/{candidate.pk}/upload/")
    expect(page.locator("pre")).to_contain_text("confirm-steady-long/")
    choose(page, later(sent))
    page.get_by_role("button", name="Upload and confirm").click()
    page.wait_for_url("**/jobs/*/")
    Worker().drain()
    page.wait_for_url("**#confirmation")
    assert candidate.confirmation_status == "confirmed"


def test_the_reference_lists_the_calls_with_no_outside_request(researcher_page, live_server):
    page, asked = researcher_page, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{live_server.url}/api/docs")
    expect(page.get_by_text("Check Token")).to_be_visible(timeout=SLOW)
    assert all(url.startswith((live_server.url, "data:")) for url in asked)


@pytest.mark.parametrize(
    ("upload", "message"),
    [(zip_of({"a.wav": b""}), "no sweep file"), (zip_of({"../a.yaml": b""}), "not a path")],
)
def test_a_useless_zip_is_refused_on_the_form(researcher_client, upload, message):
    assert message in researcher_client.post("/upload/", {"zip": upload}).text
    assert not Job.objects.exists()


def test_the_confirm_button_finds_clips_beside_a_local_sweep(researcher_client, small):
    score_and_store(small, actor=RESEARCHER)
    for candidate in Candidate.objects.all():
        researcher_client.post(f"/candidates/{candidate.pk}/confirm/")
    Worker().drain()
    assert Job.objects.get().confirmation.status == "confirmed"
