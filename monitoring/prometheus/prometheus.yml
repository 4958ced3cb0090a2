global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # Compose's DNS has a record for each replica; a static target would reach only one of them.
  - job_name: pitchmap
    dns_sd_configs:
      - {names: [ingest, detector, camera, features, tracker, postprocess], type: A, port: 9100, refresh_interval: 10s}
  - job_name: triton
    dns_sd_configs:
      - {names: [triton], type: A, port: 8002, refresh_interval: 10s}
