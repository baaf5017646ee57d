apiVersion: 1
providers:
  - name: vampir
    type: file
    options: { path: /etc/grafana/dashboards }
