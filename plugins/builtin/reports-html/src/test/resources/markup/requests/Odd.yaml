name: "</script><img src=x onerror=alert(1)><!--"
url: "{{base}}/markup?</script><img src=x onerror=alert(1)><!--"
scripts:
  postResponse: |
    const text = pm.info.requestName;
    console.log(text + "\u001b\u202e");
    pm.test(text, () => pm.expect.fail(text));
