name: Watch stock
seq: 2
method: POST
url: "{{base}}/graphql"
body:
  type: graphql
  graphql:
    query: subscription { stock }
    transport: sse
checks:
  - name: Stock goes down
    path: $[*].data.stock
    value: [9, 8]
