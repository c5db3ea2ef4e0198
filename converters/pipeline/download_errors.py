"""Why a request to the Hugging Face Hub failed, and what the user can do about it."""

import errno
import os
import re
import socket
import ssl
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus

from huggingface_hub import constants

# huggingface_hub.errors has these only from version 0.25.
from huggingface_hub.utils import (  # type: ignore[attr-defined]
    GatedRepoError,
    HfHubHTTPError,
    OfflineModeIsEnabled,
    RepositoryNotFoundError,
    RevisionNotFoundError,
)

CHECK_NETWORK = "Check the network, the proxy settings and HF_ENDPOINT."
# That of a signed URL gives access to the file.
URL_QUERY = re.compile(r"\?\S+=\S*")
PASSING_REFUSALS = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)


@dataclass(frozen=True)
class Diagnosis:
    cause: str  # a clause, to follow the model's id
    remedy: str


# To someone without a token, the Hub gives one answer for a private model and for none.
NO_SUCH_MODEL = Diagnosis(
    "the Hub has no such model, or it is private",
    "Check the name. A private model needs a valid token in HF_TOKEN.",
)


def diagnose(error: BaseException, revision: str | None) -> Diagnosis:
    """huggingface_hub wraps its HTTP library's errors, and which library that is varies.

    So this looks along the chain of causes for one that every version has in common.
    """
    for link in _chain(error):
        found = _from_answer(link, revision) or _from_network(link) or _from_disk(link)
        if found:
            return found
    first_line = URL_QUERY.sub("", str(error).strip().partition("\n")[0]).rstrip(".")
    return Diagnosis(f"the request failed ({type(error).__name__}: {first_line})", CHECK_NETWORK)


def is_lasting(error: BaseException) -> bool:
    """Whether the same request would fail in the same way a little later."""
    for link in _chain(error):
        if isinstance(link, HfHubHTTPError) and link.response is not None:
            status = link.response.status_code
            return status < HTTPStatus.INTERNAL_SERVER_ERROR and status not in PASSING_REFUSALS
        if isinstance(link, OfflineModeIsEnabled | ssl.SSLCertVerificationError):
            return True
    return False


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _from_answer(error: BaseException, revision: str | None) -> Diagnosis | None:
    if isinstance(error, GatedRepoError):  # before RepositoryNotFoundError, its base class
        return Diagnosis(
            "the model is gated",
            "Ask for access on its page, and set HF_TOKEN to a token of that account.",
        )
    if isinstance(error, RepositoryNotFoundError):
        return NO_SUCH_MODEL
    if isinstance(error, RevisionNotFoundError):
        return Diagnosis(
            f"the model has no revision {revision or constants.DEFAULT_REVISION!r}",
            "Give --revision one of its branches, tags or commits.",
        )
    if isinstance(error, HfHubHTTPError) and error.response is not None:
        return from_status(error.response.status_code, error.server_message)
    return None


def from_status(status: int, server_message: str | None) -> Diagnosis:
    if status == HTTPStatus.UNAUTHORIZED:
        if "Invalid credentials" not in (server_message or ""):
            return NO_SUCH_MODEL
        return Diagnosis(
            "the Hub does not accept your token (HTTP 401)",
            "Set HF_TOKEN to a valid one, or log in again.",
        )
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return Diagnosis(
            "you have reached the Hub's rate limit (HTTP 429)", "Wait a few minutes and try again."
        )
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Diagnosis(f"the Hub has a server error (HTTP {status})", "Try again later.")
    answer = f"HTTP {status}: {server_message:.200}" if server_message else f"HTTP {status}"
    if status == HTTPStatus.FORBIDDEN:
        return Diagnosis(
            f"access is forbidden ({answer})",
            "Check your token's permissions, and whether a proxy blocks the Hub.",
        )
    return Diagnosis(
        f"the Hub refused the request ({answer})",
        "Check the name, any --revision, and HF_ENDPOINT.",
    )


def _from_network(error: BaseException) -> Diagnosis | None:
    if isinstance(error, OfflineModeIsEnabled):
        return Diagnosis(
            "offline mode is on",
            "Unset HF_HUB_OFFLINE and TRANSFORMERS_OFFLINE. To fill the cache for later, convert "
            "the model once with a network, and without --stream or --dry-run.",
        )
    if isinstance(error, TimeoutError):
        return Diagnosis(
            "the connection to the Hub timed out",
            "Check the network. On a slow one, raise HF_HUB_ETAG_TIMEOUT and "
            "HF_HUB_DOWNLOAD_TIMEOUT, which are in seconds.",
        )
    if isinstance(error, ConnectionRefusedError):
        return Diagnosis("the connection to the Hub was refused", CHECK_NETWORK)
    if isinstance(error, socket.gaierror):
        return Diagnosis("the Hub's address could not be looked up", CHECK_NETWORK)
    if isinstance(error, ssl.SSLCertVerificationError):
        return Diagnosis(
            "the Hub's certificate could not be verified",
            "Behind a proxy with a certificate of its own, name that in SSL_CERT_FILE and "
            "REQUESTS_CA_BUNDLE.",
        )
    return None


def _from_disk(error: BaseException) -> Diagnosis | None:
    # By the text, as hf_xet's errors come from Rust and may carry no number.
    for reason in map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)):
        if reason in str(error):
            return Diagnosis(
                f"the Hub's cache lacks free space ({constants.HF_HUB_CACHE}: {reason})",
                "Make room on its disk, or set HF_HUB_CACHE to a folder on another.",
            )
    if isinstance(error, OSError) and error.filename and error.strerror:
        return Diagnosis(
            f"the Hub's cache cannot be used ({error.filename}: {error.strerror})",
            "Set HF_HUB_CACHE to a folder that you can write to.",
        )
    return None
