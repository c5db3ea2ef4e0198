"""The order in which an HDF5 group's members were made, which the library does not tell.

In the layout that Keras writes, a group lists its members by name, but keeps those names in a heap
that only grows. hdf5_links.py describes the records.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import damaged
from ..tensors.storage import Storage
from .hdf5_links import (
    BRANCH_HEADER_BYTES,
    BRANCH_SLOT,
    LEAF_HEADER_BYTES,
    ROOT_LINK_OFFSETS,
    SUPERBLOCK,
    TREE_FOLLOWS,
)

# Where the name is in the heap, what follows, and a group's B-tree and heap.
LINK = struct.Struct("<Q8xI4xQQ")
# A node's signature, and how many of its slots are in use.
NODE = struct.Struct("<4s2xH")
# The size and the address of a heap's data.
HEAP = struct.Struct("<8xQ8xQ")
LONGEST_NAME = 1024


class _GroupLink(NamedTuple):
    name: int
    follows: int
    tree: int
    heap: int


class GroupOrders:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._members: dict[tuple[str, ...], dict[str, _GroupLink]] = {}

    def of(self, path: tuple[str, ...]) -> list[str]:
        """No names, where the file has another layout."""
        return list(self._members_of(path))

    def _members_of(self, path: tuple[str, ...]) -> dict[str, _GroupLink]:
        if path not in self._members:
            group = self._members_of(path[:-1]).get(path[-1]) if path else self._root()
            is_listed = group is not None and group.follows == TREE_FOLLOWS
            self._members[path] = self._named(group) if group and is_listed else {}
        return self._members[path]

    def _record(self, form: struct.Struct, address: int) -> tuple[int, ...]:
        return form.unpack(self._storage.read(address, form.size))

    def _root(self) -> _GroupLink | None:
        version, address_width, length_width, _, _ = self._record(SUPERBLOCK, 0)
        if version not in ROOT_LINK_OFFSETS or (address_width, length_width) != (8, 8):
            return None
        return _GroupLink(*self._record(LINK, ROOT_LINK_OFFSETS[version]))

    def _named(self, group: _GroupLink) -> dict[str, _GroupLink]:
        size, start = self._record(HEAP, group.heap)
        members = {}
        for link in sorted(self._links(group.tree)):
            if link.name >= size:
                raise damaged(self._storage.path, "a name is not where it should be")
            data = self._storage.read(start + link.name, min(size - link.name, LONGEST_NAME))
            members[data.partition(b"\0")[0].decode(errors="replace")] = link
        return members

    def _links(self, tree: int) -> Iterator[_GroupLink]:
        pending, seen = [tree], set()
        while pending:
            address = pending.pop()
            signature, count = NODE.unpack(self._storage.read(address, NODE.size))
            if address in seen or signature not in (b"TREE", b"SNOD"):
                raise damaged(self._storage.path, "a group's list of members is not a tree")
            seen.add(address)
            for slot in range(count):
                if signature == b"TREE":
                    place = address + BRANCH_HEADER_BYTES + slot * BRANCH_SLOT.size
                    pending += self._record(BRANCH_SLOT, place)
                else:
                    yield _GroupLink(
                        *self._record(LINK, address + LEAF_HEADER_BYTES + slot * LINK.size)
                    )
