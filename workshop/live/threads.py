"""Where the event loop sends whatever touches the database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import close_old_connections, connections
from django.db.backends.base.base import BaseDatabaseWrapper

Result = TypeVar("Result")


class Threads:
    """A few threads, each with a database connection that lasts until `close`."""

    def __init__(self, name: str, count: int) -> None:
        self._connections: list[BaseDatabaseWrapper] = []
        self._executor = ThreadPoolExecutor(count, name, initializer=self._note_connection)

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._executor, work, *arguments)

    async def query(self, work: Callable[..., Result], *arguments: object) -> Result:
        """As `run`, for work outside a request, where Django would not mend a lost connection."""

        def connected() -> Result:
            close_old_connections()
            return work(*arguments)

        return await self.run(connected)

    async def close(self) -> None:
        await asyncio.to_thread(self._executor.shutdown, cancel_futures=True)
        await asyncio.to_thread(self._close_connections)

    def _note_connection(self) -> None:
        self._connections.append(connections["default"])

    def _close_connections(self) -> None:
        for connection in self._connections:
            connection.inc_thread_sharing()
            connection.close()
