name: Local
variables:
  - key: base
    value: http://127.0.0.1:8080
  - key: chat
    value: ws://127.0.0.1:8081
