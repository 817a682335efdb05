"""Drives `emendo lsp` as an editor does, and notes when each message arrives."""

import json
import os
import queue
import re
import subprocess
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

from processes import EMENDO, MODELS, finish

HEADER = re.compile(rb"Content-Length: (\d+)\r\n")
PATIENCE_SECONDS = 180
QUESTION_CODES = ("missing", "conflict")


class Editor:
    """One session, in an empty folder and with nothing cached but the models' files."""

    def __enter__(self):
        self.scratch = tempfile.TemporaryDirectory()
        cache = Path(self.scratch.name, "cache")
        self.folder = Path(self.scratch.name, "class")
        cache.mkdir()
        self.folder.mkdir()
        (cache / "models").symlink_to(MODELS)
        self.texts, self.versions, self.states = {}, {}, {}
        self.published = defaultdict(dict)
        self.inbox = queue.Queue()
        self.launched = time.perf_counter()
        self.server = subprocess.Popen(
            [EMENDO, "lsp"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"EMENDO_CACHE": str(cache)},
        )
        threading.Thread(target=self._listen, daemon=True).start()
        self._request(
            "initialize",
            rootUri=self.folder.as_uri(),
            capabilities={"experimental": {"emendoStatus": True}},
            initializationOptions={"settings": {"debounce": 0, "models.device": "cpu"}},
        )
        self._send("initialized")
        return self

    def __exit__(self, failure, *_):
        with self.scratch, self.server:
            if failure:
                self.server.kill()
            else:
                self._request("shutdown")
                self._send("exit")
                self.cost = finish(self.server)

    def save(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def open(self, name, text):
        """Gives the time at which the server was told, as `insert` does."""
        self.save(name, text)
        self.texts[name], self.versions[name] = text, 1
        document = self._identify(name) | {"languageId": "markdown", "text": text}
        return self._send("textDocument/didOpen", textDocument=document)

    def insert(self, name, offset, text):
        before, after = self.texts[name][:offset], self.texts[name][offset:]
        column = len(before.rpartition("\n")[2].encode("utf-16-le")) // 2
        position = {"line": before.count("\n"), "character": column}
        self.texts[name] = before + text + after
        self.versions[name] += 1
        return self._send(
            "textDocument/didChange",
            textDocument=self._identify(name),
            contentChanges=[{"range": {"start": position, "end": position}, "text": text}],
        )

    def is_reviewed(self, name):
        return self._is_fresh(name) and self.states.get(name) == "ready"

    def await_corrections(self, name):
        """Gives the time at which they arrived, as the other `await_` methods do."""
        return self._until(lambda: self._is_fresh(name) and self.published[name]["diagnostics"])

    def await_verdict(self, name: str) -> float:
        """The first news of an answer's present text, which has its score."""
        return self._until(lambda: self._is_fresh(name))

    def await_question(self, name):
        """An answer that gets no question counts until the end of its review."""
        return self._until(lambda: self._has_question(name) or self.is_reviewed(name))

    def await_review(self, name):
        return self._until(lambda: self.is_reviewed(name))

    def pause(self, seconds):
        time.sleep(seconds)
        self._until(self.inbox.empty)

    def _identify(self, name):
        return {"uri": (self.folder / name).as_uri(), "version": self.versions[name]}

    def _is_fresh(self, name):
        return self.published[name].get("version") == self.versions[name]

    def _has_question(self, name):
        shown = self.published[name].get("diagnostics", [])
        return any(diagnostic.get("code") in QUESTION_CODES for diagnostic in shown)

    def _request(self, method, **params):
        self.replied = False
        self._write({"id": method, "method": method, "params": params or None})
        self._until(lambda: self.replied)

    def _send(self, method, **params):
        return self._write({"method": method, "params": params})

    def _write(self, message):
        body = json.dumps({"jsonrpc": "2.0"} | message).encode()
        sent = time.perf_counter()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()
        return sent

    def _listen(self):
        """Leaves the parsing to the other thread, so that it is not on the server's clock."""
        while header := HEADER.fullmatch(self.server.stdout.readline()):
            self.server.stdout.readline()
            body = self.server.stdout.read(int(header[1]))
            self.inbox.put((time.perf_counter(), body))
        self.inbox.put((None, b'{"error": "no more messages"}'))

    def _until(self, condition):
        while not condition():
            self.arrived, body = self.inbox.get(timeout=PATIENCE_SECONDS)
            self._note(json.loads(body))
        return self.arrived

    def _note(self, message):
        match message:
            case {"error": _} | {"params": {"state": "failed"}}:
                raise RuntimeError(f"emendo lsp failed: {message}")
            case {"method": "textDocument/publishDiagnostics", "params": params}:
                self.published[Path(params["uri"]).name] = params
                self.states[Path(params["uri"]).name] = "working"
            case {"method": "emendo/status", "params": params}:
                self.states[Path(params["uri"]).name] = params["state"]
            case {"result": _}:
                self.replied = True
