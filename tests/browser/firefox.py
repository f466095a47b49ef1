"""A stock Firefox, by WebDriver BiDi. Playwright drives only its own build, which Debian does not have."""

import json
import shutil
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.processes import free_port, is_listening, wait_until

KEYS = {"Enter": "\ue007", "End": "\ue010", "PageDown": "\ue00f"}
PREFERENCES = """
user_pref("media.cubeb.force_mock_context", true); // with no sound device, an audio context never starts
user_pref("network.dns.disabled", true); // or it calls its makers
"""


class FirefoxPage:
    """As much of Playwright's page as a `Tab` needs to take a test."""

    def __init__(self, socket):
        self.socket, self.keyboard = socket, self
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **parameters):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        reply = json.loads(self.socket.recv(timeout=90))
        assert reply["type"] == "success", reply
        return reply["result"]

    def add_init_script(self, script):
        self.call("script.addPreloadScript", functionDeclaration=f"() => {{ {script} }}")

    def goto(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, script, *arguments):
        value = f"await ({script})(...{json.dumps(arguments)})" if arguments else script
        expression = f"(async () => JSON.stringify(({value}) ?? null))()"
        target = {"context": self.context}
        result = self.call("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert result["type"] == "success", result
        return json.loads(result["result"]["value"])

    def press(self, key):
        strokes = [{"type": stroke, "value": KEYS.get(key, key)} for stroke in ("keyDown", "keyUp")]
        keyboard = {"type": "key", "id": "keyboard", "actions": strokes}
        self.call("input.performActions", context=self.context, actions=[keyboard])


@contextmanager
def open_firefox(profile):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "No Firefox. On Debian: apt-get install firefox-esr"
    (profile / "user.js").write_text(PREFERENCES)
    port = free_port()
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", str(port)]
    with subprocess.Popen([path, *options]) as process:
        try:
            wait_until(lambda: is_listening(port))
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None) as socket:
                yield FirefoxPage(socket)
        finally:
            process.terminate()
