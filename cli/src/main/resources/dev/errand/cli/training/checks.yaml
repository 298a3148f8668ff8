seq: 1
method: POST
url: "{{base}}/login?id=1"
headers:
  - { key: Accept, value: application/json }
body:
  type: json
  text: '{"password": "{{password}}"}'
checks:
  - { from: status, value: 200 }
  - { path: $.token, op: contains, value: token }
  - { path: $, op: notEquals, value: { token: [1] } }
outputs:
  - { variable: token, path: $.token }
