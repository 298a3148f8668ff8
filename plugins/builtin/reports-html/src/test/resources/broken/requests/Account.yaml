url: "{{base}}/account"
scripts:
  postResponse: |
    pm.test("is JSON", () => pm.response.json());
