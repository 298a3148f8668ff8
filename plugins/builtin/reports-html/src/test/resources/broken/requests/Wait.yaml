url: "{{base}}/job"
scripts:
  postResponse: pm.test("is done", () => pm.expect(pm.response.json().state).to.equal("done"));
settings:
  repeat: { intervalMs: 10, timeoutMs: 100 }
