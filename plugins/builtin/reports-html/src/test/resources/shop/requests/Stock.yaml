url: "{{base}}/stock"
