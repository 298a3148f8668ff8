url: "{{base}}/job"
checks:
  - { path: $.state, value: done }
settings:
  repeat: { intervalMs: 10, timeoutMs: 100 }
