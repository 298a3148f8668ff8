phase: setup
method: POST
url: "{{base}}/token"
checks:
  - { name: Has a token, path: $.access_token, op: exists }
outputs:
  - { variable: token, path: $.access_token, secret: true }
