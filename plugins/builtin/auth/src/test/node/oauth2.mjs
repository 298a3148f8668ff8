// A real OAuth 2 server, and under /api a resource that checks its tokens and answers with their claims.
import { createServer } from "node:http";
import { createLocalJWKSet, jwtVerify } from "jose";
import { OAuth2Issuer, OAuth2Service } from "oauth2-mock-server";

const issuer = new OAuth2Issuer();
await issuer.keys.generate("ES256");
const service = new OAuth2Service(issuer);
const publicKeys = createLocalJWKSet({ keys: issuer.keys.toJSON() });

service.on("beforeTokenSigning", (token, request) => (token.payload.grant = request.body.grant_type));
service.on("beforeResponse", (response, request) => {
  if (request.body.scope === "brief") response.body.expires_in = 1;
});

const server = createServer(async (request, response) => {
  if (!request.url.startsWith("/api")) return service.requestHandler(request, response);
  try {
    const { payload } = await jwtVerify(request.headers.authorization.replace("Bearer ", ""), publicKeys);
    const wanted = [...new URL(request.url, issuer.url).searchParams];
    response.writeHead(wanted.every(([claim, value]) => payload[claim] === value) ? 200 : 403).end();
  } catch {
    response.writeHead(401).end();
  }
});
server.listen(0, "127.0.0.1", () => {
  issuer.url = `http://127.0.0.1:${server.address().port}`;
  console.log(server.address().port);
});
