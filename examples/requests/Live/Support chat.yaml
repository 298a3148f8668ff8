name: Support chat
seq: 3
kind: websocket
url: "{{chat}}/support"
docs: Skipped until you add --plugin websocket.
websocket:
  onConnect:
    - type: wait
      match: json
      pattern: $.from == support
