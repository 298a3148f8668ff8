url: "{{base}}/moved"
checks:
  - { from: status, value: 302 }
