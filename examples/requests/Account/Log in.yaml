name: Log in
method: POST
url: "{{base}}/login"
auth:
  type: none
body:
  type: json
  text: '{"user": "demo", "password": "{{password}}"}'
checks:
  - { from: status, value: 200 }
outputs:
  - { variable: token, path: $.token, secret: true }
