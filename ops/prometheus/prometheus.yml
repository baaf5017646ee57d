global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files: [alerts.yml]

# Docker's DNS gives an address for each running copy of a service, so scaling needs no change here.
scrape_configs:
  - job_name: gateway
    dns_sd_configs: [{ names: [gateway], type: A, port: 9100, refresh_interval: 5s }]
  - job_name: engine
    dns_sd_configs: [{ names: [engine], type: A, port: 9100, refresh_interval: 5s }]
  - job_name: timer
    dns_sd_configs: [{ names: [timer], type: A, port: 9100, refresh_interval: 5s }]
  - job_name: scoreboard
    dns_sd_configs: [{ names: [scoreboard], type: A, port: 9100, refresh_interval: 5s }]
  - job_name: story
    dns_sd_configs: [{ names: [story], type: A, port: 9100, refresh_interval: 5s }]
  - job_name: arena
    dns_sd_configs: [{ names: [arena], type: A, port: 9100, refresh_interval: 5s }]
  - job_name: community
    dns_sd_configs: [{ names: [community], type: A, port: 9100, refresh_interval: 5s }]
