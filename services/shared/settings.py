"""A service's settings. Each is read from the environment, as PITCHMAP_ and its name in capitals."""

import socket
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, FilePath, IPvAnyAddress, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from pitchmap.core.errors import PitchmapError
from pitchmap.storage.addresses import S3Address
from pitchmap.storage.store import Bucket, Folder, S3Access, Store

SHORTEST_TOKEN = 16


def _address(text: str) -> S3Address:
    try:
        return S3Address.of(text.strip())
    except PitchmapError as error:
        raise ValueError(str(error)) from None


Address = Annotated[S3Address, BeforeValidator(_address)]
Addresses = Annotated[list[Address], NoDecode, BeforeValidator(lambda text: text.split(",") if text else [])]


class ServiceSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PITCHMAP_", env_ignore_empty=True, hide_input_in_errors=True)

    data: Path | None = None  # a folder that all services share, where there is no `store`
    store: Annotated[Address | None, NoDecode] = None
    s3_endpoint: str | None = Field(default=None, pattern="^https?://")
    s3_region: str = "us-east-1"
    s3_access_key: str | None = None
    s3_secret_key: SecretStr | None = None
    s3_host_credentials: bool = False
    redis_url: str
    redis_password_file: FilePath
    triton: str
    listen: IPvAnyAddress = ip_address("127.0.0.1")
    port: int = 50051
    metrics_listen: IPvAnyAddress = ip_address("127.0.0.1")
    metrics_port: int = 9100
    reclaim_s: float = Field(default=15, gt=0)  # how long a worker may be silent before its work goes to another
    stall_s: float = Field(default=90, gt=0)  # how long one frame may take
    attempts: int = Field(default=3, ge=1)
    grace_s: float = Field(default=20, ge=0)

    @model_validator(mode="after")
    def _has_a_store(self) -> Self:
        if not self.store and not (self.data and self.data.is_dir()):
            raise ValueError("set PITCHMAP_STORE to a bucket, or PITCHMAP_DATA to a folder that exists")
        if (self.s3_access_key is None) != (self.s3_secret_key is None):
            raise ValueError("S3 needs both PITCHMAP_S3_ACCESS_KEY and PITCHMAP_S3_SECRET_KEY")
        return self

    @property
    def s3(self) -> S3Access:
        secret = self.s3_secret_key.get_secret_value() if self.s3_secret_key else None
        return S3Access(self.s3_endpoint, self.s3_region, self.s3_access_key, secret, self.s3_host_credentials)

    def open_store(self) -> Store:
        if self.store:
            return Bucket(self.store, self.s3)
        assert self.data
        return Folder(self.data.absolute())

    @property
    def replica(self) -> str:
        """A name that this replica has again after a restart, so that it finds what it left behind."""
        return f"pitchmap-{socket.gethostname()}-{self.port}"


class IngestSettings(ServiceSettings):
    publish: IPvAnyAddress | None = None  # the host's address, where a container's port is forwarded from it
    token: SecretStr | None = Field(default=None, min_length=SHORTEST_TOKEN)
    tls_certificate: FilePath | None = None
    tls_key: FilePath | None = None
    allowed_buckets: Addresses = []  # or folders of them, from which a job may name a video

    max_upload_gb: float = Field(default=20, gt=0)
    max_hours: float = Field(default=3, gt=0)
    max_pixels: int = Field(default=4096 * 2304, gt=0)
    max_jobs: int = Field(default=64, ge=1)  # that have not ended
    max_disk_gb: float = Field(default=200, gt=0)
    running_jobs: int = Field(default=16, ge=1)
    segments_in_flight: int = Field(default=12, ge=1)
    retention_hours: float = Field(default=72, gt=0)
    abandoned_hours: float = Field(default=1, gt=0)

    @model_validator(mode="after")
    def _is_safe(self) -> Self:
        address = self.publish or self.listen
        if not address.is_loopback and self.token is None:
            raise ValueError(f"publishing on {address} needs PITCHMAP_TOKEN, of {SHORTEST_TOKEN} characters or more")
        if (self.tls_certificate is None) != (self.tls_key is None):
            raise ValueError("TLS needs both PITCHMAP_TLS_CERTIFICATE and PITCHMAP_TLS_KEY")
        return self
