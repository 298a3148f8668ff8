variables:
  - { key: count, value: 1 }
steps:
  - { type: set, values: [{ key: twice, value: = count * 2 }] }
  - { type: stop, what: scenario }
