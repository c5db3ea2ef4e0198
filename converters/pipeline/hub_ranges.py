"""Ranges of one file on the Hub, through huggingface_hub's session, headers and metadata.

The library's own readers do not serve: `HfFileSystem` and `http_get` never compare the range that
came with the one asked for, and the first asks the Hub anew for each, which its rate limit counts.
"""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import huggingface_hub
from huggingface_hub import constants
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from ..engine.hindered import Hindered
from .download_errors import CHECK_NETWORK, Diagnosis, diagnose, from_status, is_lasting

# Seconds before each further try. The count starts again whenever bytes have arrived.
WAITS = (0.0, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0)
RECEIVED_BYTES = 64 << 10
CHECK_PROXY = "Check HF_ENDPOINT and any proxy."
NO_RANGES = Diagnosis("the server does not serve parts of a file", "Drop --stream to download it.")
CUT_SHORT = Diagnosis("the connection ended before the data did", CHECK_NETWORK)


class NoRanges(Hindered):
    """The server sends the whole file, whatever part is asked for."""


class _Fault(Exception):
    """Why one try failed, and whether another would fail too."""

    def __init__(self, diagnosis: Diagnosis, *, is_lasting: bool = False) -> None:
        self.diagnosis = diagnosis
        self.is_lasting = is_lasting


@dataclass(frozen=True, kw_only=True)
class Address:
    model_id: str
    commit: str
    name: str

    @property
    def url(self) -> str:
        return huggingface_hub.hf_hub_url(self.model_id, self.name, revision=self.commit)


@dataclass(frozen=True, kw_only=True)
class Content:
    size: int
    etag: str


class RangeReader:
    """A copy in another process has that process's endpoint and token, and its own signed URL."""

    def __init__(self, address: Address, content: Content | None = None) -> None:
        self.address = address
        self._lock = threading.Lock()
        self._location: str | None = None
        self._has_served_a_range = False
        self._content = content

    def __reduce__(self) -> tuple[type, tuple[Address, Content | None]]:
        return RangeReader, (self.address, self._content)

    def content(self) -> Content:
        """What the Hub first said of the file, which every later answer must repeat."""
        failures = 0
        while self._content is None:
            try:
                self._locate()
                continue
            except Exception as error:
                fault = self._fault_of(error)
            self._wait_or_refuse(fault, failures)
            failures += 1
        return self._content

    def read(self, start: int, stop: int) -> Iterator[bytes]:
        """The bytes, as they arrive. After a failure it goes on from the first that is lacking."""
        position = start
        failures = 0
        while True:
            location = None
            try:
                location = self._locate()
                for piece in self._receive(location, position, stop):
                    position += len(piece)
                    failures = 0
                    yield piece
                return
            except Exception as error:
                fault = self._fault_of(error)
            if position == stop and not fault.is_lasting:
                return
            self._wait_or_refuse(fault, failures)
            failures += 1
            self._forget(location)  # it may have expired. If access has, the Hub says so

    def _fault_of(self, error: Exception) -> _Fault:
        if isinstance(error, _Fault):
            return error
        return _Fault(diagnose(error, self.address.commit), is_lasting=is_lasting(error))

    def _wait_or_refuse(self, fault: _Fault, earlier_failures: int) -> None:
        """Call it outside `except`: the library's error holds the token, and Dask passes it on."""
        if fault.is_lasting or earlier_failures == len(WAITS):
            kind = NoRanges if fault.diagnosis is NO_RANGES else Hindered
            where = f"{self.address.model_id}, {self.address.name}"
            raise kind(f"{where}: {fault.diagnosis.cause}. {fault.diagnosis.remedy}")
        time.sleep(WAITS[earlier_failures])

    def _locate(self) -> str:
        """The Hub redirects to a signed URL on its CDN, which serves any range until it expires."""
        with self._lock:
            if self._location is None:
                found = huggingface_hub.get_hf_file_metadata(
                    self.address.url, timeout=constants.HF_HUB_ETAG_TIMEOUT
                )
                self._content = self._checked_content(found)
                self._location = found.location
            return self._location

    def _forget(self, location: str | None) -> None:
        with self._lock:
            if self._location == location:
                self._location = None

    def _checked_content(self, found: huggingface_hub.HfFileMetadata) -> Content:
        if found.commit_hash != self.address.commit or found.size is None or found.etag is None:
            cause = f"the server does not answer with the file of commit {self.address.commit}"
            raise _Fault(Diagnosis(cause, CHECK_PROXY), is_lasting=True)
        content = Content(size=found.size, etag=found.etag)
        if self._content not in (None, content):
            cause = "the file changed on the server while it was in use"
            raise _Fault(Diagnosis(cause, CHECK_PROXY), is_lasting=True)
        return content

    def _receive(self, location: str, start: int, stop: int) -> Iterator[bytes]:
        is_on_hub = urlsplit(location)[:2] == urlsplit(self.address.url)[:2]
        headers = build_hf_headers(token=None if is_on_hub else False)
        headers |= {"Range": f"bytes={start}-{stop - 1}", "Accept-Encoding": "identity"}
        with _get(location, headers) as (response, pieces):
            self._check_answer(response.status_code, response.headers, start, stop)
            lacking = stop - start
            for piece in pieces:
                lacking -= len(piece)
                if lacking < 0:
                    cause = "the server sent more than the range that it stated"
                    raise _Fault(Diagnosis(cause, CHECK_PROXY), is_lasting=True)
                yield piece
        if lacking:
            raise _Fault(CUT_SHORT)

    def _check_answer(self, status: int, headers: Mapping[str, str], start: int, stop: int) -> None:
        size = self.content().size
        if status == HTTPStatus.OK and (start, stop) == (0, size):
            expected = {"Content-Length": str(size)}
        elif status == HTTPStatus.OK:  # a CDN that does serve ranges may still do this at times
            raise _Fault(NO_RANGES, is_lasting=not self._has_served_a_range)
        elif status == HTTPStatus.PARTIAL_CONTENT:
            expected = {"Content-Range": f"bytes {start}-{stop - 1}/{size}"}
        else:
            raise _Fault(from_status(status, headers.get("X-Error-Message")))
        where_stated = {"Content-Length": str(stop - start), "Content-Encoding": "identity"}
        expected |= {name: value for name, value in where_stated.items() if name in headers}
        for name, value in expected.items():
            if (stated := headers.get(name)) != value:
                cause = f"the server sent a wrong range ({name} is {stated!r:.80}, not {value!r})"
                raise _Fault(Diagnosis(cause, CHECK_PROXY))
        self._has_served_a_range = True


@contextmanager
def _get(url: str, headers: Mapping[str, str]) -> Iterator[tuple[Any, Iterator[bytes]]]:
    """The response and its unread body. Both libraries drop the token on a redirect elsewhere."""
    session: Any = huggingface_hub.get_session()
    timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
    if huggingface_hub.__version__.startswith("0."):  # requests; httpx came with 1.0
        with session.get(url, headers=headers, timeout=timeout, stream=True) as response:
            yield response, response.iter_content(RECEIVED_BYTES)
    else:
        with session.stream("GET", url, headers=headers, timeout=timeout) as response:
            yield response, response.iter_bytes()
