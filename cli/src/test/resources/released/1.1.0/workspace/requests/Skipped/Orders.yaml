kind: socketio
url: "{{base}}/orders"
socketio:
  path: /socket.io/
  transport: auto
  auth: '{"token": "{{token}}"}'
  autoAck: "[]"
  messages: [{ name: watch, event: watch, format: json, text: "[7]", ack: true }]
  onConnect:
    - { type: send, message: watch }
    - { type: wait, event: shipped, match: json, pattern: "$[0].order == 7" }
