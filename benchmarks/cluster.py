"""The Helm chart against a real Kubernetes API server. It has no nodes, so nothing is run."""

import json
import secrets
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import yaml
from targets import report

from services.local.programs import HOST, ROOT, TOOLS, Program, free_ports, launch

CHART, PROGRAMS = ROOT / "chart", ROOT / ".tools" / "cluster" / "bin"
VALUES = [CHART / "values.yaml", *sorted(CHART.glob("examples/*.yaml"))]
# Their schemas come with operators that are not here, so the server checks only these objects' metadata.
CUSTOM = {
    "ScaledObject": "keda.sh/v1alpha1",
    "TriggerAuthentication": "keda.sh/v1alpha1",
    "PodMonitor": "monitoring.coreos.com/v1",
    "PrometheusRule": "monitoring.coreos.com/v1",
}
START_S = 300


def output(*command: object, given: object = None) -> str:
    text = None if given is None else json.dumps(given)
    return subprocess.run([*map(str, command)], input=text, check=True, capture_output=True, text=True).stdout


def rendered(*options: object) -> list[dict[str, Any]]:
    return [*filter(None, yaml.safe_load_all(output(TOOLS / "helm", "template", "pitchmap", CHART, *options)))]


@contextmanager
def api_server(folder: Path) -> Iterator[Path]:
    """Yields its kubeconfig."""
    (clients, peers, port), token, key = free_ports(3), secrets.token_hex(16), folder / "accounts.key"
    (folder / "tokens.csv").write_text(f"{token},admin,admin,system:masters\n")
    output("openssl", "genrsa", "-out", key, 2048)
    etcd = {
        "data-dir": folder / "etcd",
        "listen-client-urls": f"http://{HOST}:{clients}",
        "advertise-client-urls": f"http://{HOST}:{clients}",
        "listen-peer-urls": f"http://{HOST}:{peers}",
    }
    server = {
        "etcd-servers": f"http://{HOST}:{clients}",
        "bind-address": HOST,
        "advertise-address": HOST,
        "endpoint-reconciler-type": "none",
        "secure-port": port,
        "cert-dir": folder,
        "token-auth-file": folder / "tokens.csv",
        "authorization-mode": "RBAC",
        "service-account-issuer": "pitchmap",
        "service-account-key-file": key,
        "service-account-signing-key-file": key,
        "service-cluster-ip-range": "10.96.0.0/16",
    }
    cluster = {"server": f"https://{HOST}:{port}", "certificate-authority": str(folder / "apiserver.crt")}
    config = {
        "clusters": [{"name": "own", "cluster": cluster}],
        "users": [{"name": "own", "user": {"token": token}}],
        "contexts": [{"name": "own", "context": {"cluster": "own", "user": "own"}}],
        "current-context": "own",
    }
    (folder / "config").write_text(json.dumps(config))
    with ExitStack() as running:
        for name, options in (("etcd", etcd), ("kube-apiserver", server)):
            program = Program([PROGRAMS / name, *(f"--{option}={value}" for option, value in options.items())])
            process = running.enter_context(launch(program, folder / f"{name}.log"))
            running.callback(process.kill)
        deadline, ready = time.monotonic() + START_S, [PROGRAMS / "kubectl", "--kubeconfig", folder / "config"]
        while subprocess.run([*ready, "get", "--raw", "/readyz"], capture_output=True).returncode:
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError((folder / "kube-apiserver.log").read_text()[-2000:])
            time.sleep(3)
        yield folder / "config"


def _definition(kind: str, group_and_version: str) -> dict[str, Any]:
    (group, version), plural = group_and_version.split("/"), f"{kind.lower()}s"
    anything = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": version, "served": True, "storage": True, "schema": anything}],
        },
    }


def _pod(workload: dict[str, Any]) -> dict[str, Any]:
    """As its controller would make it: the server judges a pod's security only then."""
    spec = workload["spec"]["template"]["spec"]
    claims = [claim["metadata"]["name"] for claim in workload["spec"].get("volumeClaimTemplates", [])]
    volumes = spec["volumes"] + [{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in claims]
    return {"apiVersion": "v1", "kind": "Pod", "metadata": workload["metadata"], "spec": spec | {"volumes": volumes}}


def cluster_figures() -> dict[str, float]:
    figures = dict.fromkeys(("objects accepted", "custom objects unchecked", "pods accepted", "chart faults"), 0.0)
    with tempfile.TemporaryDirectory() as folder, api_server(Path(folder)) as config:

        def kubectl(*arguments: object, given: list[Any] | None = None) -> str:
            files = ("--validate=strict", "--warnings-as-errors", "-f", "-") if given else ()
            listed = given and {"apiVersion": "v1", "kind": "List", "items": given}
            options = "--kubeconfig", config, "--cache-dir", folder
            return output(PROGRAMS / "kubectl", *options, *arguments, *files, given=listed)

        kubectl("create", given=[_definition(*custom) for custom in CUSTOM.items()])
        kubectl("wait", "--for=condition=established", "crd", "--all")
        for values in VALUES:
            space, objects = values.stem, rendered("--values", values)
            pods = [_pod(one) for one in objects if one["kind"] in ("Deployment", "StatefulSet")]
            install = TOOLS / "helm", "--kubeconfig", config, "-n", space, "upgrade", "--install", "pitchmap", CHART
            try:
                kubectl("create", "namespace", space)
                kubectl("label", "namespace", space, "pod-security.kubernetes.io/enforce=restricted")
                kubectl("-n", space, "create", "serviceaccount", "default")
                kubectl("-n", space, "create", "--dry-run=server", given=objects)
                kept = set()
                for _ in range(2):  # an upgrade must keep the passwords
                    output(*install, "--values", values)
                    kept.add(
                        kubectl("-n", space, "get", "secret", "pitchmap", "--ignore-not-found", "-o=jsonpath={.data}")
                    )
                kubectl("-n", space, "create", "--dry-run=server", given=pods)
            except subprocess.CalledProcessError as error:
                print(f"{values.name}: {error.stderr}")
                figures["chart faults"] += 1
                continue
            custom = sum(one["kind"] in CUSTOM for one in objects)
            figures["chart faults"] += len(kept) - 1
            figures["objects accepted"] += len(objects) - custom
            figures["custom objects unchecked"] += custom
            figures["pods accepted"] += len(pods)
    return figures


if __name__ == "__main__":
    raise SystemExit(report("The Helm chart", cluster_figures()))
