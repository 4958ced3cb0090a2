apiVersion: v2
name: pitchmap
description: Football video in; every athlete's pitch position, role, team and number out.
version: 0.3.0
appVersion: 0.3.0
kubeVersion: ">=1.30.0-0"
