name: Checkout
steps:
  - { type: set, values: [{ key: cartId, value: "31" }] }
  - type: forEach
    name: For each sku
    list: A
    as: sku
    steps:
      - { type: request, request: Crash.yaml }
