"""Whole objects under keys such as `jobs/1/plan.json`. A reader sees all of an object, or none of it."""

import math
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from obstore.exceptions import BaseError, PreconditionError
from obstore.store import LocalStore, S3Store

from pitchmap.core.errors import PitchmapError, Unavailable
from pitchmap.core.files import write_whole
from pitchmap.storage.addresses import S3Address

REQUEST_S, CONNECT_S = 60, 3
RETRIES = {"max_retries": 2, "retry_timeout": timedelta(seconds=5)}  # whoever calls waits out a longer outage


class Stored(NamedTuple):
    size: int
    modified: float
    version: str | None


class Store:
    """It can be sent to a child process. A missing object is a FileNotFoundError, and an outage is Unavailable."""

    def _objects(self) -> Any:
        raise NotImplementedError

    def write(self, key: str, content: bytes) -> None:
        with _outages(), _in_a_bucket():
            self._objects().put(key, content, use_multipart=False)

    def read(self, key: str, span: tuple[int, int] | None = None, version: str | None = None) -> bytes:
        """All of it, or from one offset up to another."""
        options = {name: value for name, value in (("range", span), ("if_match", version)) if value}
        with _outages():
            try:
                return bytes(self._objects().get(key, options=options).bytes())
            except PreconditionError:
                raise PitchmapError(f"{key} was changed while it was being read") from None

    def describe(self, key: str) -> Stored | None:
        with suppress(FileNotFoundError), _outages():
            return _stored(self._objects().head(key))
        return None

    def contents(self, prefix: str) -> dict[str, Stored]:
        """In order, by the rest of their keys."""
        with _outages():
            found = {one["path"][len(prefix) + 1 :]: _stored(one) for one in self._objects().list(prefix).collect()}
        return dict(sorted(found.items()))

    def folders(self, prefix: str) -> list[str]:
        with _outages(), _in_a_bucket():
            return self._objects().list_with_delimiter(prefix)["common_prefixes"]

    def delete(self, keys: Iterable[str]) -> None:
        """Those that are already gone do no harm."""
        with _outages():
            self._objects().delete([*keys])

    def clear(self, prefix: str) -> None:
        self.delete(f"{prefix}/{name}" for name in self.contents(prefix))

    def free_bytes(self) -> float:
        return math.inf


@dataclass(frozen=True)
class Folder(Store):
    path: Path

    def _objects(self) -> Any:
        return LocalStore(self.path)

    def write(self, key: str, content: bytes) -> None:
        """The library would not wait for the disk."""
        (self.path / key).parent.mkdir(parents=True, exist_ok=True)
        write_whole(self.path / key, content)

    def contents(self, prefix: str) -> dict[str, Stored]:
        """Files that are still being written have hidden names."""
        return {name: one for name, one in super().contents(prefix).items() if not Path(name).name.startswith(".")}

    def delete(self, keys: Iterable[str]) -> None:
        for key in keys:
            (self.path / key).unlink(missing_ok=True)

    def clear(self, prefix: str) -> None:
        shutil.rmtree(self.path / prefix, ignore_errors=True)

    def free_bytes(self) -> float:
        return shutil.disk_usage(self.path).free


@dataclass(frozen=True)
class S3Access:
    endpoint: str | None = None  # Amazon's, if none
    region: str = "us-east-1"
    access_key: str | None = None
    secret_key: str | None = field(default=None, repr=False)
    host_credentials: bool = False  # a pod's or a machine's role, which may be asked of the cloud's metadata address


@dataclass(frozen=True)
class Bucket(Store):
    address: S3Address
    access: S3Access

    def _objects(self) -> Any:
        return _client(self.address, self.access)


@lru_cache(16)
def _client(address: S3Address, access: S3Access) -> Any:
    config: Any = {"region": access.region} | ({"endpoint": access.endpoint} if access.endpoint else {})
    if access.access_key:
        config |= {"access_key_id": access.access_key, "secret_access_key": access.secret_key}
    elif not access.host_credentials:
        config |= {"skip_signature": True}  # or the library would go looking for credentials
    options: Any = {
        "allow_http": (access.endpoint or "").startswith("http://"),
        "timeout": timedelta(seconds=REQUEST_S),
        "connect_timeout": timedelta(seconds=CONNECT_S),
    }
    retries: Any = RETRIES
    return S3Store(
        address.bucket, prefix=address.key or None, config=config, client_options=options, retry_config=retries
    )


def _stored(described: dict[str, Any]) -> Stored:
    return Stored(described["size"], described["last_modified"].timestamp(), described["e_tag"])


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except BaseError as error:
        cause = str(error).splitlines()[0]
        is_refused = any(status in cause for status in ("401 Unauthorized", "403 Forbidden"))
        raise Unavailable(f"the store {'refuses access' if is_refused else 'does not answer'}: {cause}") from error


@contextmanager
def _in_a_bucket() -> Iterator[None]:
    """For calls that name no existing object."""
    try:
        yield
    except FileNotFoundError:
        raise Unavailable("the store has no such bucket") from None
