seq: 2
url: "{{base}}/orders/{{order}}"
scripts:
  postResponse: |
    pm.test("is for tea", () => pm.expect(pm.response.json().item).to.equal("tea"));
