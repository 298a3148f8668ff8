name: Close till
phase: teardown
method: DELETE
url: "{{base}}/tills/{{till}}"
checks:
  - { from: status, value: 200 }
  - { path: $.state, value: closed }
