url: "{{base}}/?key={{key}}"
scripts:
  postResponse: |
    const key = pm.variables.get("key");
    console.log("key", key);
    pm.test("uses " + key, () => pm.expect(key).to.equal("other"));
