url: "{{base}}/"
scripts:
  postResponse: |
    pm.test.skip("is paged", () => {});
