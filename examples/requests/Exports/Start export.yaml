name: Start export
seq: 1
method: POST
url: "{{base}}/exports"
checks:
  - { from: status, value: 202 }
outputs:
  - { variable: exportId, path: $.id }
