"""A folder that knows what a power cut would leave of it: only what has been flushed."""

import os
import shutil
import socket
import stat
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

Inode = int


@dataclass
class Remains:
    """What is found after a cut. `folders` has the inode of each entry by name."""

    root: Inode
    files: dict[Inode, bytes]
    folders: dict[Inode, dict[str, Inode]]

    def lay_out(self, path: Path, inode: Inode | None = None) -> None:
        if inode is None:
            shutil.rmtree(path, ignore_errors=True)
        inode = inode or self.root
        if inode in self.folders:
            path.mkdir()
            for name, entry in self.folders[inode].items():
                self.lay_out(path / name, entry)
        else:
            path.write_bytes(self.files.get(inode, b""))


@dataclass
class Cut:
    """POSIX promises only `strict`, in which a name lasts once its folder is flushed. A journal may also have run
    ahead of the data, and kept every name with only the flushed content: that is `journalled`."""

    strict: Remains
    journalled: Remains

    def each_in(self, folder: Path) -> Iterator[None]:
        for remains in (self.strict, self.journalled):
            yield remains.lay_out(folder)


class VolatileDisk:
    """It keeps a `Cut` from just before each flush, and a last one from after the programs have ended."""

    def __init__(self, folder: Path):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.cuts: list[Cut] = []
        self.held: dict[Inode, int] = {}  # An inode that is open is not given to another file.
        self.files: dict[Inode, bytes] = {}
        self.folders: dict[Inode, dict[str, Inode]] = {}
        self.root = self.inode_of(folder)
        self.flush_all()

    def inode_of(self, path: Path) -> Inode:
        descriptor = os.open(path, os.O_RDONLY)
        status = os.fstat(descriptor)
        if self.held.setdefault(status.st_ino, descriptor) != descriptor:
            os.close(descriptor)
        if stat.S_ISDIR(status.st_mode):
            self.folders.setdefault(status.st_ino, {})
        return status.st_ino

    def entries_of(self, inode: Inode) -> dict[str, Inode]:
        while True:
            try:
                return {path.name: self.inode_of(path) for path in Path(f"/proc/self/fd/{self.held[inode]}").iterdir()}
            except FileNotFoundError:  # Another thread of the program has just renamed something.
                continue

    def flush(self, inode: Inode) -> None:
        if inode in self.folders:
            self.folders[inode] = self.entries_of(inode)
        else:
            self.files[inode] = Path(f"/proc/self/fd/{self.held[inode]}").read_bytes()

    def flush_all(self, inode: Inode | None = None) -> None:
        self.flush(inode or self.root)
        for entry in self.folders.get(inode or self.root, {}).values():
            self.flush_all(entry)

    def cut(self) -> Cut:
        names, pending = {}, [self.root]
        while pending:
            inode = pending.pop()
            names[inode] = self.entries_of(inode)
            pending += [entry for entry in names[inode].values() if entry in self.folders]
        files = dict(self.files)
        return Cut(Remains(self.root, files, dict(self.folders)), Remains(self.root, files, names))

    @contextmanager
    def watching(self, reporter: Path) -> Iterator[None]:
        """Programs that are started meanwhile report their flushes through the library `reporter`."""

        def serve() -> None:
            while True:
                with listener.accept()[0] as connection:
                    if not (path := connection.recv(4096).decode()):
                        return
                    self.cuts.append(self.cut())
                    self.flush_all() if path == "everything" else self.flush(self.inode_of(Path(path)))
                    connection.send(b".")

        with tempfile.TemporaryDirectory() as place, socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
            listener.bind(f"{place}/flushes")
            listener.listen()
            server = threading.Thread(target=serve)
            server.start()
            os.environ.update(LD_PRELOAD=str(reporter), FLUSH_LISTENER=f"{place}/flushes")
            try:
                yield
            finally:
                del os.environ["LD_PRELOAD"], os.environ["FLUSH_LISTENER"]
                with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as last:
                    last.connect(f"{place}/flushes")
                server.join()
        self.cuts.append(self.cut())
        for descriptor in self.held.values():
            os.close(descriptor)
