settings:
  repeat: { intervalMs: 10, timeoutMs: 60000, condition: "pm.response.code < 202" }
url: "{{base}}/export"
