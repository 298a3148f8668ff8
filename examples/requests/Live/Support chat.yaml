name: Support chat
seq: 3
kind: websocket
url: "{{base}}/chat"
docs: Shows a skipped request. The demo API has no WebSocket, so this fails with --plugin websocket.
