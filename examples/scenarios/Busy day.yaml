name: Busy day
docs: Run it with `errand demo --scenario "Busy day"`.
steps:
  - type: request
    request: Orders/Open till.yaml
  - type: repeat
    times: 2
    steps:
      - type: request
        request: Orders/Place order.yaml
        outputs:
          - { variable: orders, path: $.id, collect: true }
  - type: if
    when:
      rules:
        - { value: "{{orders.length}}", op: greater, to: 1 }
    steps:
      - type: request
        request: Exports/Start export.yaml
      - type: request
        request: Exports/Wait for export.yaml
always:
  - type: request
    request: Orders/Close till.yaml
