"""Plays learners at a hub, each with a server and a kernel, which are left running.

Reads {"hub", "token", "rounds"} as a line of JSON. A round is a list of cells, one
for each learner, all sent at the same moment. Prints the seconds that each took,
but for the first round, which wakes the kernels. Ends when its input does.
"""

import asyncio
import json
import sys
import time

from jupyter_client.session import Session
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

job = json.loads(input())
headers = {"Authorization": "token " + job["token"]}


async def api(path, method="GET"):
    body = "" if method == "POST" else None
    response = await AsyncHTTPClient().fetch(
        job["hub"] + path, method=method, body=body, headers=headers, request_timeout=300
    )
    return json.loads(response.body or "null")


async def start(name):
    await api(f"hub/api/users/{name}", "POST")
    await api(f"hub/api/users/{name}/server", "POST")
    while not (await api(f"hub/api/users/{name}"))["servers"][""]["ready"]:
        await asyncio.sleep(0.2)


async def join(name):
    kernel = await api(f"user/{name}/api/kernels", "POST")
    url = job["hub"].replace("http", "ws", 1) + f"user/{name}/api/kernels/{kernel['id']}/channels"
    return await websocket_connect(HTTPRequest(url, headers=headers, request_timeout=300))


async def ask(socket, kind, content):
    """Returns what a request brings before the kernel is idle, by kind of message."""
    request = Session().msg(kind, content)
    await socket.write_message(json.dumps({**request, "channel": "shell"}, default=lambda date: date.isoformat()))
    kinds = {}
    while True:
        message = json.loads(await socket.read_message())
        if message["parent_header"].get("msg_id") == request["msg_id"]:
            kinds[message["msg_type"]] = message["content"]
            if message["content"].get("execution_state") == "idle":
                return kinds


async def run(socket, cell):
    started = time.monotonic()
    kinds = await ask(socket, "execute_request", {"code": cell, "silent": False, "store_history": True})
    assert "display_data" in kinds and "error" not in kinds, kinds
    return time.monotonic() - started


async def main():
    names = [f"learner{i}" for i in range(len(job["rounds"][0]))]
    for name in names:  # A socket that went unread for as long as this takes would be closed.
        await start(name)
    sockets = [await join(name) for name in names]
    seconds = []
    for cells in job["rounds"]:
        seconds += await asyncio.gather(*map(run, sockets, cells))
    print(json.dumps(seconds[len(sockets) :]), flush=True)
    sys.stdin.read()


asyncio.run(main())
