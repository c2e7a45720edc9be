"""Asks the set-up screen's Python as the page does, but under Node.js."""

import json
import subprocess
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path

from levmod.core.problem import Problem
from levmod_tools.wordfiles.sheets import WORKBOOKS
from levmod_web.one_file import drive, workshop
from levmod_web.one_file.scripts import PACKAGES

MICROPYTHON = "@micropython/micropython-webassembly-pyscript"


class Workshop:
    def __init__(self, process):
        self._process = process

    def ask(self, *request):
        print(json.dumps(request, ensure_ascii=False), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        assert "failure" not in answer, answer["failure"]
        if "problem" in answer:
            raise Problem(answer["problem"])
        return answer["result"]

    def run(self, *request):
        self.ask("begin", *request)
        while "done" not in self.ask("advance"):
            pass

    def source(self, path, **answers):
        data = path.read_bytes()
        if path.suffix in WORKBOOKS:
            read = self.ask("workbook", b64encode(data).decode(), path.suffix, 10**7)
        else:
            read = {"text": data.decode("utf-8-sig")}
        return {"suffix": path.suffix, **read, **answers}


@contextmanager
def started(folder):
    script = folder / "workshop.mjs"
    flags = [
        "--bundle",
        "--format=esm",
        "--platform=node",
        "--log-level=error",
        f"--outfile={script}",
    ]
    flags += [f"--alias:{MICROPYTHON}={PACKAGES / MICROPYTHON}/micropython.mjs"]
    flags += [f"--external:{PACKAGES / MICROPYTHON}/*"]
    source = Path(__file__).with_name("workshop.mjs")
    subprocess.run([PACKAGES / ".bin/esbuild", source, *flags], check=True, cwd=folder)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", script], **pipes) as process:
        files = drive.files()
        files |= workshop.files(files)
        desk = Workshop(process)
        desk.ask("files", {path: b64encode(data).decode() for path, data in files.items()})
        yield desk
