kind: tcp
socket: { framing: line }
auth: { type: akamaiEdgeGrid, clientToken: a, clientSecret: b, accessToken: c, headersToSign: d, maxBody: 1 }
