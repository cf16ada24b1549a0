"""A `judge serve` of the test's own, on a folder in the working directory."""

import json
import os
import subprocess
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit


class Server:
    def __init__(self):
        self.folder = Path("practice").resolve()
        self.folder.mkdir(exist_ok=True)
        self.port = 0
        self.start()

    def start(self):
        """Takes the same port again after a stop, as the default port would."""
        command = [os.environ["JUDGE"], "serve", self.folder, "--port", str(self.port), "--no-open"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.port = urlsplit(self.address).port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.token = self.address.partition("token=")[2]
        assert self.token, f"no address was printed: {self.address!r}"

    def stop(self):
        self.process.terminate()
        self.process.wait()
        self.process.stdout.close()

    def api(self, path, body=None, method=None):
        request = urllib.request.Request(
            f"{self.origin}/api{path}",
            data=None if body is None else json.dumps(body).encode(),
            headers={"Authorization": f"Bearer {self.token}"},
            method=method,
        )
        without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with without_proxy.open(request) as response:
            return json.load(response)

    def file(self, problem, language="python"):
        return self.folder / self.api(f"/problems/{problem}/files/{language}")["path"]
