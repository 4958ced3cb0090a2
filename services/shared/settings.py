"""A service's settings. Each is read from the environment, as PITCHMAP_ and its name in capitals."""

from ipaddress import ip_address
from pathlib import Path
from typing import Self

from pydantic import Field, FilePath, IPvAnyAddress, SecretStr, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

SHORTEST_TOKEN = 16


class ServiceSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PITCHMAP_", env_ignore_empty=True, hide_input_in_errors=True)

    data: Path  # the volume that all services share
    redis_url: str
    redis_password_file: FilePath
    triton: str
    models: Path | None = None
    listen: IPvAnyAddress = ip_address("127.0.0.1")
    port: int = 50051
    metrics_listen: IPvAnyAddress = ip_address("127.0.0.1")
    metrics_port: int = 9100
    reclaim_s: float = Field(default=15, gt=0)  # how long a worker may be silent before its work goes to another
    stall_s: float = Field(default=90, gt=0)  # how long one frame may take
    attempts: int = Field(default=3, ge=1)
    grace_s: float = Field(default=20, ge=0)


class IngestSettings(ServiceSettings):
    publish: IPvAnyAddress | None = None  # the host's address, where a container's port is forwarded from it
    token: SecretStr | None = Field(default=None, min_length=SHORTEST_TOKEN)
    tls_certificate: FilePath | None = None
    tls_key: FilePath | None = None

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
