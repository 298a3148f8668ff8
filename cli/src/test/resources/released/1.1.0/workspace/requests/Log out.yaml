phase: teardown
method: DELETE
url: "{{base}}/session"
auth: { type: bearer, token: "{{token}}" }
