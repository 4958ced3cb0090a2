"""That the Helm chart agrees with the services. benchmarks/cluster.py gives it to a real API server."""

import os
import subprocess

import pytest
from cluster import VALUES, rendered

from services.shared.settings import IngestSettings
from services.shared.streams import STREAM_OF, streams_of


@pytest.mark.parametrize("values", VALUES, ids=lambda path: path.stem)
def test_the_services_accept_the_settings_that_the_chart_gives_them(values, tmp_path, monkeypatch):
    objects = {(one["kind"], one["metadata"]["name"]): one for one in rendered("--values", values)}
    (tmp_path / "file").touch()
    for name in STREAM_OF:
        (container,) = objects["Deployment", f"pitchmap-{name}"]["spec"]["template"]["spec"]["containers"]
        assert {"livenessProbe", "readinessProbe", "resources"} <= set(container)
        given = objects["ConfigMap", "pitchmap-settings"]["data"] | {
            variable["name"]: variable.get("value", "a value from the secret") for variable in container["env"] or []
        }
        assert {key.removeprefix("PITCHMAP_").lower() for key in given} <= set(IngestSettings.model_fields)
        assert ("PITCHMAP_TOKEN" in given) == (name == "ingest")
        if name == "ingest":
            files = {key: str(tmp_path / "file") for key, value in given.items() if value.startswith("/")}
            monkeypatch.setattr(os, "environ", given | files)
            settings = IngestSettings()
            assert settings.store and settings.s3.host_credentials == (values.stem == "cloud-role")


def test_keda_watches_the_streams_that_each_service_reads():
    scaled = [one for one in rendered("--set", "keda.enabled=true") if one["kind"] == "ScaledObject"]
    watched = {
        one["spec"]["scaleTargetRef"]["name"]: {
            (trigger["metadata"]["consumerGroup"], trigger["metadata"]["stream"]) for trigger in one["spec"]["triggers"]
        }
        for one in scaled
    }
    workers = set(STREAM_OF) - {"ingest"}
    assert watched == {f"pitchmap-{name}": {(name, stream) for stream in streams_of(name)} for name in workers}


@pytest.mark.parametrize(
    ("setting", "cause"), [("api.type=LoadBalancer", "api.tlsSecret"), ("redis.address=redis:6379", "existingSecret")]
)
def test_values_that_are_unsafe_or_cannot_work_are_refused(setting, cause):
    with pytest.raises(subprocess.CalledProcessError) as caught:
        rendered("--set", setting)
    assert cause in caught.value.stderr
