kind: udp
url: udp://127.0.0.1:1
body: { text: hello }
socket: { broadcast: false }
