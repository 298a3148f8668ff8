name: Track delivery
seq: 1
kind: sse
url: "{{base}}/deliveries"
settings:
  stream:
    event: delivered
checks:
  - name: It is packed, shipped and delivered
    path: $[*].event
    value: [progress, progress, delivered]
