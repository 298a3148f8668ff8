kind: tcp
url: tls://127.0.0.1:1
body: { text: PING }
socket: { framing: lengthPrefixed, lengthBytes: 4, lineEnding: crLf }
