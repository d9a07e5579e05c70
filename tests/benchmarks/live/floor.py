"""The least that Python can do: no database, no rendering, and frames built beforehand.

Usage: floor.py FRAMES.json. A viewer's path is the index of the frame that it is sent.
"""

import asyncio
import json
import sys
from pathlib import Path

from websockets.frames import Frame, Opcode

regions = json.loads(Path(sys.argv[1]).read_text())
viewers = [[] for _ in regions]


def frame(revision, html):
    return Frame(Opcode.TEXT, f"{revision}\n{html}".encode()).serialize(mask=False)


class Floor(asyncio.Protocol):
    revision = 0

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        if data.startswith(b"GET"):
            viewers[int(data.split()[1][1:])].append(self.transport)
            self.transport.write(b"HTTP/1.1 101 Switching Protocols\r\n\r\n" + frame(0, ""))
            return
        Floor.revision += 1
        for html, transports in zip(regions, viewers, strict=True):
            built = frame(Floor.revision, html)
            for transport in transports:
                transport.write(built)
        self.transport.write(b"HTTP/1.1 200 OK\r\nX-Revision: %d\r\n\r\n" % Floor.revision)
        self.transport.close()


async def main():
    server = await asyncio.get_running_loop().create_server(Floor, "127.0.0.1", 0, backlog=2048)
    print(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]} Ctrl-C stops it.", flush=True)
    await server.serve_forever()


asyncio.run(main())
