name: Training
variables:
  - { key: password, value: open-sesame, secret: true }
checks:
  - { from: time, op: less, value: 60000 }
