"""Checks the image from inside, with an empty home and no network.

Arguments: the image's entry point, command and health check, each as JSON.
"""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path

from jupyter_client.manager import start_new_kernel
from tornado.websocket import websocket_connect

entrypoint, command, health = map(json.loads, sys.argv[1:])
CHART = "%%\ncharts.Heat(pathkit.Maze(48, 28), pathkit.BFS())"


def expect(condition, claim, evidence=""):
    print("ok  " if condition else "FAIL", claim, flush=True)
    if not condition:
        sys.exit(evidence)


def status(url):
    try:
        return urllib.request.urlopen(url, timeout=10).status
    except urllib.error.HTTPError as error:
        return error.code
    except OSError:
        return None


def healthy():
    return subprocess.run(health["Test"][1:], capture_output=True).returncode == 0


def address_from(server):
    """Returns the origin and the token of the URL that a starting server prints."""
    matches = (re.search(r"(http://[^/]+)/\S+token=(\S+)", line) for line in server.stdout)
    return next(match for match in matches if match).groups()


async def in_terminal(origin, token, line):
    """Types a line into a new JupyterLab terminal, and returns what that shows."""
    created = urllib.request.urlopen(f"{origin}/api/terminals?token={token}", data=b"{}", timeout=30)
    name = json.load(created)["name"]
    socket = await websocket_connect(f"{origin.replace('http', 'ws', 1)}/terminals/websocket/{name}?token={token}")
    await socket.write_message(json.dumps(["stdin", f'{line}; echo "status $?."\r']))
    shown = ""
    while not re.search(r"status \d+\.", shown):
        kind, text = json.loads(await asyncio.wait_for(socket.read_message(), 300))
        shown += text if kind == "stdout" else ""
    socket.close()
    return shown


def check_terminal(origin, token):
    shown = asyncio.run(in_terminal(origin, token, 'echo "shell $0"'))
    expect("shell /bin/bash" in shown, "the terminal's shell is bash")
    shown = asyncio.run(in_terminal(origin, token, "pathlab check notebooks/00-start-here.ipynb"))
    expect("status 0." in shown and "warm-up" in shown, "`pathlab check` works in the terminal", shown)


def check_default_command():
    expect(os.getuid() == 1000, "the user is 1000")
    expect(not healthy(), "the health check fails with no server")
    started = time.monotonic()
    server = subprocess.Popen(entrypoint + command, stdout=subprocess.PIPE, text=True)
    try:
        origin, token = address_from(server)
        print(f"     the URL came after {time.monotonic() - started:.1f} s")
        lesson = f"{origin}/api/contents/notebooks/00-start-here.ipynb"
        expect(status(f"{lesson}?token={token}") == 200, "the empty home was filled with the course")
        expect(status(lesson) == 403, "the token is needed")
        expect(healthy(), "the health check passes")
        with urllib.request.urlopen(f"{origin}/kernelspecs/pathlab/go/manifest.json?token={token}") as manifest:
            expect("tools" in json.load(manifest), "Go for the browser is ready from the start")
        expect(Path.home().joinpath(".pathlab-jupyter/data/nbsignatures.db").exists(), "trust is kept on the volume")
        check_terminal(origin, token)
    finally:
        server.send_signal(signal.SIGTERM)
    expect(server.wait(timeout=10) == 0, "SIGTERM stops it cleanly")


def check_other_command(arguments):
    server = subprocess.Popen(entrypoint + arguments, stderr=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + 60
        while not healthy() and time.monotonic() < deadline:
            time.sleep(0.2)
        runtime = "http://127.0.0.1:8888/kernelspecs/pathlab/pathlab.js?token=secret"
        expect(status(runtime) == 200, f"`{' '.join(arguments[:2])}` serves the course's kernel")
    finally:
        server.terminate()
        server.wait()


def check_dev_container():
    with open("/workspace/.devcontainer/devcontainer.json") as file:
        settings = json.load(file)
    subprocess.run(settings["postCreateCommand"].split(), cwd="/workspace", check=True, stdout=subprocess.DEVNULL)
    attach = settings["postAttachCommand"].split()
    server = subprocess.Popen(attach, cwd="/workspace", stdout=subprocess.PIPE, text=True)
    try:
        origin, token = address_from(server)
        again = subprocess.check_output(attach, cwd="/workspace", text=True, timeout=60)
        expect(f"{origin}/?token={token}" in again, "a second attach gives the first one's address", again)
    finally:
        server.terminate()
        server.wait()


def check_export():
    with tempfile.TemporaryDirectory() as out:
        started = time.monotonic()
        said = subprocess.run(["pathlab", "export", "--out", out], capture_output=True, text=True)
        print(f"     exporting took {time.monotonic() - started:.1f} s")
        expect(said.returncode == 0, "`pathlab export` works offline", said.stderr)
        expect("Building Go's" not in said.stderr, "it finds Go's compiler built", said.stderr)
        folder = Path(out, "pathlab", "go")
        manifest = json.loads((folder / "manifest.json").read_text())
        parts = list(manifest["tools"].values())
        parts += [package[half] for package in manifest["packages"].values() for half in ("types", "code")]
        whole = all((folder / part["file"]).stat().st_size == part["size"] for part in parts)
        expect(whole and "fmt" in manifest["packages"], "the site holds the whole toolchain")


def cached():
    return sum(len(names) for _, _, names in os.walk(os.environ["GOCACHE"]))


def check_kernel():
    """Finds the kernel as VS Code does, in the place where the dev container has put it."""
    manager, client = start_new_kernel(kernel_name="pathlab")
    try:
        kinds, before, started = [], cached(), time.monotonic()
        client.execute_interactive(CHART, output_hook=lambda message: kinds.append(message["msg_type"]), timeout=120)
        print(f"     the first chart cell took {time.monotonic() - started:.2f} s")
        expect("display_data" in kinds, "a chart cell shows its figure")
        # The cell itself and the go command's indexes add a few; a cold cache adds hundreds.
        expect(cached() - before < 100, "the build cache was warm")
        matches = client.complete("%%\npathkit.Ma", reply=True, timeout=60)["content"]["matches"]
        expect("Maze" in matches, "completion works")
    finally:
        manager.shutdown_kernel()


check_default_command()
# Binder starts it like this.
check_other_command(["jupyter", "notebook", "--ip=0.0.0.0", "--port=8888", "--NotebookApp.token=secret"])
check_dev_container()
check_kernel()
check_export()
