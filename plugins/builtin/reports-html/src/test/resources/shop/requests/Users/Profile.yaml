url: "{{base}}/"
scripts:
  postResponse: |
    const user = pm.iterationData.get("user");
    console.log("user", user);
    pm.test("answers", () => {});
    pm.test("is ann", () => pm.expect(user).to.equal("ann"));
