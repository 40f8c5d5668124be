"""Keep what the latest files held, so that the next question about one does not read it again."""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable

from modeling_elastic.processing.limits import MAX_FILE_BYTES
from modeling_elastic.processing.readers.files.contents import Contents


class FileCache:
    """Holds at most `max_files` files, of `max_bytes` on disk in all. The one unused for longest goes first."""

    def __init__(self, max_files: int = 16, max_bytes: int = MAX_FILE_BYTES) -> None:
        self.max_files, self.max_bytes = max_files, max_bytes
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
            entries[name] = (version, status.st_size, contents)
            while len(entries) > self.max_files or sum(size for _, size, _ in entries.values()) > self.max_bytes:
                entries.popitem(last=False)
        return contents
