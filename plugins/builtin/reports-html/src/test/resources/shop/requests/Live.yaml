enabled: false
url: 127.0.0.1
