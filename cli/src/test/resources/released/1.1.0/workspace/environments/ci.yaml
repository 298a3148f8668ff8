name: CI
variables:
  - { key: password, value: open-sesame, secret: true }
