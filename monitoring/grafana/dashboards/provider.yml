apiVersion: 1
providers:
  - name: pitchmap
    type: file
    options:
      path: /etc/grafana/provisioning/dashboards
