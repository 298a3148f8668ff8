name: Open till
phase: setup
method: POST
url: "{{base}}/tills"
checks:
  - { from: status, value: 201 }
outputs:
  - { variable: till, path: $.id }
