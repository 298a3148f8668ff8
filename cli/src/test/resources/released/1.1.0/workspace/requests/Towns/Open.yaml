phase: setup
method: POST
url: "{{base}}/{{area}}/{{town}}"
