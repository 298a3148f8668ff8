# The workspace that `errand demo` runs. The demo gives it the address of its API and the password.
version: 1
id: demo-shop
name: Demo shop
variables:
  - key: password
    secret: true
auth:
  type: bearer
  token: "{{token}}"
