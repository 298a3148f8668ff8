name: Wait for export
seq: 2
url: "{{base}}/exports/{{exportId}}"
checks:
  - { path: $.status, value: done }
  - { path: $.rows, op: greater, value: 0 }
settings:
  repeat:
    intervalMs: 100
    timeoutMs: 60000
