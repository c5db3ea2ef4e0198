"""Count an HDF5 file's links from its own tables, to compare with what the library finds.

In the layout that Keras writes, a group is a B-tree whose leaves list its members, and no checksum
covers them. Each node states how many of its slots are in use, and HDF5 believes it: one lowered
count silently loses tensors. But HDF5 also fills unused slots with zeros, so the slots themselves
are a second count. Later layouts have checksums, and are not counted here.
"""

import heapq
import struct

from ..errors import damaged
from ..tensors.storage import Cursor, Storage
from .base import check_count

# Version, width of an address, width of a length, and half the slots of a leaf and of a branch.
SUPERBLOCK = struct.Struct("<8xB4xBBxHH")
ROOT_LINK_OFFSETS = {0: 56, 1: 60}  # by the superblock's version
# Where the name is in the group's heap, the member's address, what follows, and a group's B-tree.
LINK = struct.Struct("<QQI4xQ8x")
TREE_FOLLOWS = 1
LEAF_HEADER_BYTES = 8
BRANCH_HEADER_BYTES = 24
BRANCH_SLOT = struct.Struct("<8xQ")  # a key, and the address of a node


def count(storage: Storage) -> int:
    """How many groups and datasets the file lists, at the least."""
    cursor = Cursor(storage, read_ahead=64 << 10)
    version, address_width, length_width, leaf_half, branch_half = SUPERBLOCK.unpack(
        cursor.take(SUPERBLOCK.size)
    )
    if version not in ROOT_LINK_OFFSETS or (address_width, length_width) != (8, 8):
        return 0
    tally = _Tally(cursor, leaf_slots=2 * leaf_half, branch_slots=2 * branch_half)
    cursor.position = ROOT_LINK_OFFSETS[version]
    _, _, follows, tree = LINK.unpack(cursor.take(LINK.size))
    if follows == TREE_FOLLOWS:
        tally.walk(tree)
    return tally.groups + tally.datasets


class _Tally:
    def __init__(self, cursor: Cursor, *, leaf_slots: int, branch_slots: int) -> None:
        self.groups = 0
        self.datasets = 0
        self._cursor = cursor
        self._path = cursor.storage.path
        self._leaf_bytes = leaf_slots * LINK.size
        self._branch_bytes = branch_slots * BRANCH_SLOT.size
        # A heap of addresses, so that the file is read from front to back as far as can be.
        self._pending: list[int] = []

    def walk(self, root: int) -> None:
        self._pending.append(root)
        seen = set()
        while self._pending:
            address = heapq.heappop(self._pending)
            if address in seen:
                continue
            seen.add(address)
            self._cursor.position = address
            signature = self._cursor.take(4)
            if signature == b"SNOD":
                self._visit_leaf(address)
            elif signature == b"TREE":
                self._visit_branch(address)
            else:
                raise damaged(self._path, "a group's list of members is not where it should be")

    def _visit_branch(self, address: int) -> None:
        self._cursor.position = address + BRANCH_HEADER_BYTES
        for (node,) in BRANCH_SLOT.iter_unpack(self._cursor.take(self._branch_bytes)):
            if not node:
                break
            heapq.heappush(self._pending, node)

    def _visit_leaf(self, address: int) -> None:
        self._cursor.position = address + LEAF_HEADER_BYTES
        for name, member, follows, tree in LINK.iter_unpack(self._cursor.take(self._leaf_bytes)):
            if not name and not member:
                break
            if name % 8:  # HDF5 would take the tail of a name for the name
                raise damaged(self._path, "a name is not where it should be")
            if follows == TREE_FOLLOWS:
                self.groups += 1
                heapq.heappush(self._pending, tree)
            else:
                self.datasets += 1
        check_count(self._path, self.datasets)
