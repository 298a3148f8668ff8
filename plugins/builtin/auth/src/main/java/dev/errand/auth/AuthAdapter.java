package dev.errand.auth;

import dev.errand.http.AuthScheme;
import dev.errand.plugin.Adapter;
import dev.errand.plugin.Host;
import dev.errand.plugin.Registry;
import java.util.List;

/** Registers every built-in {@code auth.type}. */
public final class AuthAdapter implements Adapter {
    private static final List<String> TYPES = List.of(
            "basic",
            "bearer",
            "apiKey",
            "oauth2",
            "digest",
            "oauth1",
            "awsSigV4",
            "jwt",
            "hawk",
            "ntlm",
            "akamaiEdgeGrid",
            "asap");

    @Override
    public String id() {
        return "auth";
    }

    @Override
    public void register(Registry registry) {
        for (String type : TYPES) {
            registry.provide(AuthScheme.class, type, host -> scheme(type, host));
        }
        AuthKeys.declare(registry);
    }

    private static AuthScheme scheme(String type, Host host) {
        return switch (type) {
            case "basic" -> new Basic();
            case "bearer" -> new Bearer();
            case "apiKey" -> new ApiKey();
            case "oauth2" -> new OAuth2(host.clock());
            case "digest" -> new Digest(new Nonces());
            case "oauth1" -> new OAuth1(host.clock(), new Nonces());
            case "awsSigV4" -> new AwsSignature(host.clock());
            case "jwt" -> new Jwt();
            case "hawk" -> new Hawk(host.clock(), new Nonces());
            case "ntlm" -> new Ntlm();
            case "akamaiEdgeGrid" -> new EdgeGrid(host.clock());
            default -> new Asap(host.clock());
        };
    }
}
