seq: 1
url: "{{base}}/token"
settings:
  repeat: {}
checks:
  - { path: access_token, value: granted }
  - { path: $.access_token, op: notEquals, value: refused }
  - { path: $.access_token, op: contains, value: rant }
  - { path: $.access_token, op: notContains, value: refuse }
  - { path: $.access_token, op: matches, value: ^g }
  - { path: $.access_token, op: in, value: [granted, renewed] }
  - { path: $.access_token, op: notIn, value: "refused, expired" }
  - { path: $.access_token, op: isTrue }
  - { path: $.access_token, op: type, value: string }
  - { path: "$[?length(@) == 7]", op: length, value: 1 }
  - { path: $.error, op: notExists }
  - { path: $.error, op: isFalse }
  - { path: $, op: includes, value: { access_token: granted } }
  - { path: $, op: schema, value: schemas/token.json }
  - { from: header, path: Content-Type, op: contains, value: json }
  - { from: cookie, path: session, op: notExists }
  - { from: regex, path: '"(access)_', value: access }
  - { from: body, op: contains, value: access_token }
  - { from: time, op: greaterOrEqual, value: 0 }
  - { from: status, op: greater, value: 199 }
  - { from: status, op: lessOrEqual, value: = 100 * 2 }
  - { from: xpath, path: /never, value: read, enabled: false }
outputs:
  - { variable: statuses, from: status, collect: true }
  - { variable: error, path: $.error, optional: true }
