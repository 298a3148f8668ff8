url: "{{base}}/crash"
