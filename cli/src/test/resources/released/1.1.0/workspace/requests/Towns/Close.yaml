phase: teardown
method: DELETE
url: "{{base}}/{{area}}/{{town}}"
