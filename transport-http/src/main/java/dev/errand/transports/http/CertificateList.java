package dev.errand.transports.http;

import static java.util.Objects.requireNonNullElse;

import dev.errand.http.HttpUrl;
import dev.errand.model.Failure;
import dev.errand.model.Node;
import dev.errand.model.Problem;
import dev.errand.plugin.Host;
import dev.errand.support.ClientCertificate;
import dev.errand.support.JsonFile;
import dev.errand.support.Pem;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManager;
import org.jspecify.annotations.Nullable;

/** A JSON file of client certificates, each for the URLs that its patterns match. The first that matches is used. */
final class CertificateList {
    static final String OPTION = "--ssl-client-cert-list";

    private static final String ALL = "<all_urls>";
    private static final Pattern SYNTAX = Pattern.compile(
            "(?<schemes>[a-z+*]+)://(?<host>\\*|(?:\\*\\.)?[^*/:]+|\\[[^]]+])(?::(?<port>\\*|\\d+))?(?<path>/.*)");

    private record Entry(Predicate<HttpUrl> matches, KeyManager certificate) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Host host;

    CertificateList(String typed, String passphrase, Host host) {
        this.host = host;
        Node list = JsonFile.read(host.workingDirectory().resolve(typed), typed, JsonFile::node);
        if (list.type() != Node.Type.LIST) {
            throw new Failure(new Problem(list.position(), OPTION + " must hold a list of certificates"));
        }
        for (Node entry : list.items()) {
            Node matches = entry.get("matches");
            List<Predicate<HttpUrl>> patterns = (matches.type() == Node.Type.LIST ? matches.items() : List.of(matches))
                    .stream().map(pattern -> pattern(pattern, entry)).toList();
            entries.add(
                    new Entry(url -> patterns.stream().anyMatch(it -> it.test(url)), certificate(entry, passphrase)));
        }
    }

    @Nullable
    KeyManager certificateFor(HttpUrl url) {
        return entries.stream()
                .filter(entry -> entry.matches().test(url))
                .map(Entry::certificate)
                .findFirst()
                .orElse(null);
    }

    private KeyManager certificate(Node entry, String usualPassphrase) {
        Pem certificate = file(entry, "pfx");
        certificate = certificate == null ? file(entry, "cert") : certificate;
        if (certificate == null) {
            throw new Failure(new Problem(
                    entry.position(),
                    "This entry names no file",
                    "give it 'cert' and 'key', or 'pfx', each with 'src'"));
        }
        String passphrase =
                entry.get("passphrase").isPresent() ? entry.get("passphrase").text() : usualPassphrase;
        return ClientCertificate.of(
                certificate,
                requireNonNullElse(file(entry, "key"), certificate),
                passphrase,
                "Give the entry a 'passphrase'.");
    }

    private @Nullable Pem file(Node entry, String key) {
        Node source = entry.get(key).type() == Node.Type.MAP ? entry.get(key).get("src") : entry.get(key);
        Path folder = host.workingDirectory()
                .resolve(requireNonNullElse(host.options().value("--working-dir"), ""));
        try {
            return source.text().isEmpty()
                    ? null
                    : Pem.read(source.position() + ": " + source.text(), folder.resolve(source.text()));
        } catch (InvalidPathException e) {
            throw new Failure(new Problem(source.position(), "This is not a valid path"));
        }
    }

    /** Without a port, a pattern is for the usual one. */
    private Predicate<HttpUrl> pattern(Node saved, Node entry) {
        String text = (saved.type() == Node.Type.MAP ? saved.get("pattern") : saved).text();
        Matcher parts = SYNTAX.matcher(text.equals(ALL) ? "*://*:*/*" : text);
        if (!parts.matches()) {
            host.warn(new Problem(
                    (saved.isPresent() ? saved : entry).position(),
                    "This entry of 'matches' matches no URL",
                    "write it as https://*.example.com:8443/*"));
            return url -> false;
        }
        List<String> schemes = List.of(parts.group("schemes").split("\\+", -1));
        String name = parts.group("host").toLowerCase(Locale.ROOT);
        String port = requireNonNullElse(parts.group("port"), "443");
        Pattern path = Pattern.compile(
                Pattern.quote(parts.group("path")).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"));
        return url -> (schemes.contains("*") || schemes.contains(url.scheme()))
                && (name.startsWith("*")
                        ? ("." + url.host()).endsWith(name.substring(1))
                        : url.host().equals(name))
                && (port.equals("*") || port.equals(Integer.toString(url.port())))
                && path.matcher(url.path()).matches();
    }
}
