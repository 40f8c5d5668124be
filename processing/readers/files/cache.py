"""Keep what the latest files held, so that the next question about one does not read it again."""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable

from modeling_elastic.processing.readers.files.contents import Contents

# Estimates, which include what questions make of a cell later.
_BYTES_OF_A_CELL = 500
_BYTES_OF_A_CELL_IN_COLUMNS = 50
_BYTES_OF_A_CHARACTER = 20
_BYTES_OF_A_TABLE = 50_000


class FileCache:
    """Holds about `max_bytes` of memory, or else one file. The one unused for longest goes first."""

    def __init__(self, max_bytes: int = 500_000_000) -> None:
        self.max_bytes = max_bytes
        self._entries: OrderedDict[str, tuple[tuple[int, ...], int, Contents]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, name: str, status: os.stat_result, read: Callable[[], Contents]) -> Contents:
        """The very objects that `read` gave before, unless the file has changed or `name` now leads to another."""
        version = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        with self._lock:
            if (entry := self._entries.get(name)) and entry[0] == version:
                self._entries.move_to_end(name)
                return entry[2]
            self._entries.pop(name, None)
        contents = read()  # Outside the lock, so that a long file keeps no other waiting.
        with self._lock:
            entries = self._entries
            entries[name] = (version, _memory_of(contents), contents)
            while len(entries) > 1 and sum(size for _, size, _ in entries.values()) > self.max_bytes:
                entries.popitem(last=False)
        return contents


def _memory_of(contents: Contents) -> int:
    size = _BYTES_OF_A_CHARACTER * sum(len(passage["text"]) for passage in contents["passages"])
    for table in contents["tables"]:
        size += _BYTES_OF_A_TABLE + _BYTES_OF_A_CELL * sum(map(len, table["rows"]))
        if "bulk" in table:
            size += _BYTES_OF_A_CELL_IN_COLUMNS * table["bulk"].length * max(map(len, table["rows"]))
    return size
