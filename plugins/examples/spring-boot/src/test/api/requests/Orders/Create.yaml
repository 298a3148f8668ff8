seq: 1
method: POST
url: "{{base}}/orders"
body:
  type: json
  text: '{"item": "{{item}}"}'
scripts:
  postResponse: |
    pm.test("is accepted", () => pm.response.to.have.status(200));
    pm.variables.set("order", pm.response.json().id);
