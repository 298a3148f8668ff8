name: Wait for export
seq: 2
url: "{{base}}/exports/{{exportId}}"
settings:
  repeat:
    condition: pm.response.json().status === "done"
    intervalMs: 100
    timeoutMs: 60000
scripts:
  postResponse: |
    const { status, rows } = pm.response.json();
    if (status === "done") {
      pm.test("The export has rows", () => pm.expect(rows).to.be.above(0));
    }
