enabled: false
url: "{{base}}/never"
