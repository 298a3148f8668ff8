data: [{ n: 1 }, { n: 2 }]
url: "{{base}}/crash"
