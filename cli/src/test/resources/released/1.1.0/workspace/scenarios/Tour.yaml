name: Tour
seq: 1
docs: Has a step of each type.
dataFile: data/towns.csv
continueOnFailure: false
variables:
  - { key: guide, value: north }
steps:
  - { type: ask, variable: guide, message: Which guide }
  - type: request
    request: Echo.yaml
    inputs: [{ key: word, value: "{{town}}" }]
    checks: [{ from: status, value: 200 }]
    outputs: [{ variable: status, from: status }]
    retry: { times: 1, delayMs: 1 }
  - type: if
    when: { rules: [{ value: "{{status}}", op: equals, to: 404 }] }
    steps: [{ type: stop, what: fail, message: Not found }]
    elseIf:
      - when: { any: true, rules: [{ value: "{{town}}", op: equals, to: Bergen }] }
        steps: [{ type: set, values: [{ key: word, value: rain }] }]
    else: [{ type: script, code: 'pm.variables.set("word", "sun");' }]
  - { type: request, request: Echo.yaml }
  - type: forEach
    list: a, b
    as: word
    steps: [{ type: request, request: Echo.yaml }]
  - type: repeat
    times: 3
    delayMs: 1
    until: { rules: [{ value: "{{index}}", op: equals, to: 1 }] }
    steps: [{ type: request, request: Echo.yaml, inputs: [{ key: word, value: "round-{{index}}" }] }]
  - type: parallel
    steps:
      - { type: wait, ms: 1 }
      - { type: request, request: Echo.yaml, inputs: [{ key: word, value: together }] }
  - type: scenario
    scenario: Parts/Twice
    inputs: [{ key: count, value: 4 }]
    outputs: [{ key: word, value: "{{twice}}" }]
  - { type: request, request: Echo.yaml }
  - { type: request, name: Not today, request: Echo.yaml, enabled: false }
always:
  - { type: request, request: Echo.yaml, inputs: [{ key: word, value: goodbye }] }
