kind: dns
dns: { recursion: false }
auth:
  type: asap
  issuer: a
  audience: b
  keyId: c
  privateKey: d
  subject: e
  algorithm: RS256
  expiresIn: 60
  claims: "{}"
