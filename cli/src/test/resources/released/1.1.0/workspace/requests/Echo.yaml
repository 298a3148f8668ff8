seq: 3
url: "{{base}}/echo/{{word}}"
data:
  - { word: one }
  - { word: two }
