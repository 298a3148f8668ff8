phase: setup
url: "{{base}}/"
