package dev.errand.postman;

import dev.errand.load.OptionEditor;
import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.plugin.Host;
import dev.errand.plugin.Option;
import dev.errand.plugin.Options;
import dev.errand.plugin.Registry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The options of {@code newman run} that errand has under another name, or for collections alone. */
final class NewmanOptions {
    static final String GLOBALS = "--globals";
    static final String ENV_VAR = "--env-var";
    static final String GLOBAL_VAR = "--global-var";
    static final String EXPORT_ENVIRONMENT = "--export-environment";
    static final String EXPORT_GLOBALS = "--export-globals";
    static final String EXPORT_COLLECTION = "--export-collection";
    static final String API_KEY = "--postman-api-key";
    static final String SUPPRESS_EXIT_CODE = "--suppress-exit-code";
    static final String IGNORE_REDIRECTS = "--ignore-redirects";
    static final String REPORTERS = "--reporters";

    private static final String TIMEOUT_REQUEST = "--timeout-request";
    private static final String EXPORT_JAR = "--export-cookie-jar";
    private static final String NODE_AUTHORITIES = "NODE_EXTRA_CA_CERTS";
    private static final String WORKING_DIR = "--working-dir";
    private static final String NO_OUTSIDE_FILES = "--no-insecure-file-read";

    private NewmanOptions() {}

    static void declare(Registry registry) {
        alias(registry, "--env", "--environment");
        alias(registry, "--data", "--iteration-data");
        alias(registry, "--iterations", "--iteration-count");
        // newman takes these and -r without a value, which is what an unset shell variable leaves of them.
        bare(registry, "--delay", "--delay-request");
        bare(registry, "--script-timeout", "--timeout-script");
        registry.option(
                Option.builder("--timeout", "").bareNames(List.of("--timeout")).build());
        registry.option(Option.builder("--bail", "")
                .choices(List.of("folder", "failure", "folder,failure", "failure,folder"))
                .build());
        registry.option(
                Option.builder("--color", "").choices(List.of("on", "off")).build());
        for (Option.Builder option : List.of(
                own(GLOBALS, "FILE", "A Postman globals file.").aliases(List.of("-g")),
                own(ENV_VAR, "KEY=VALUE", "Set an environment variable.").repeatable(true),
                own(GLOBAL_VAR, "KEY=VALUE", "Set a global variable.").repeatable(true),
                own(EXPORT_ENVIRONMENT, "FILE", "Save the environment after the run.")
                        .oneSuite(true),
                own(EXPORT_GLOBALS, "FILE", "Save the globals after the run.").oneSuite(true),
                own(EXPORT_COLLECTION, "FILE", "Save the collection, with its variables as the run left them.")
                        .oneSuite(true),
                own(API_KEY, "KEY", "For files from Postman's API. Default: $POSTMAN_API_KEY."),
                own(TIMEOUT_REQUEST, "MS", "As --timeout.")
                        .bareNames(List.of(TIMEOUT_REQUEST))
                        .max(Integer.MAX_VALUE),
                own(IGNORE_REDIRECTS, "", "Do not follow redirects."),
                own(WORKING_DIR, "DIR", "Where body files are read from. Default: the current folder."),
                own(NO_OUTSIDE_FILES, "", ""),
                own(SUPPRESS_EXIT_CODE, "", "Exit with 0 even when requests fail.")
                        .aliases(List.of("-x")),
                own(REPORTERS, "NAMES", "Any of cli, json, junit and html, with commas between.")
                        .aliases(List.of("-r"))
                        .bareNames(List.of(REPORTERS, "-r"))
                        .repeatable(true),
                own("--reporter-json-export", "FILE", "Where -r json writes. Default: under newman/."),
                own("--reporter-junit-export", "FILE", "Where -r junit writes. Default: under newman/."),
                own("--reporter-html-export", "FILE", "Where -r html writes. Default: under newman/."),
                own("--reporter-htmlextra-export", "FILE", ""),
                own("--ssl-client-cert", "FILE", "As --cert."),
                own("--ssl-client-key", "FILE", "As --key."),
                own("--ssl-extra-ca-certs", "FILE", "As --cacert."))) {
            registry.option(option.build());
        }
        NewmanOutput.declare(registry);
    }

    private static void alias(Registry registry, String errands, String newmans) {
        registry.option(Option.builder(errands, "").aliases(List.of(newmans)).build());
    }

    private static void bare(Registry registry, String errands, String newmans) {
        registry.option(Option.builder(errands, "")
                .aliases(List.of(newmans))
                .bareNames(List.of(newmans))
                .build());
    }

    static Option.Builder own(String name, String label, String help) {
        return Option.builder(name, help).label(label).loader(PostmanAdapter.ID);
    }

    static void translate(OptionEditor options, Host host) {

        if (options.has(NO_OUTSIDE_FILES) && options.has("--allow-outside-files")) {
            throw new Failure(NO_OUTSIDE_FILES + " and --allow-outside-files contradict each other");
        }
        if (Files.exists(host.workingDirectory().resolve(".newmanrc"))) {
            warn(host, ".newmanrc is ignored", "give its settings as options");
        }
        timeout(options, host);
        if (options.has("--bail")) {
            // To newman, 'folder' alone asks only that a missing folder stop the run, which it always does here.
            options.set("--bail", "folder".equals(options.value("--bail")) ? List.of() : List.of(""));
        }
        String color = options.value("--color");
        if ("on".equals(color) || "off".equals(color)) {
            options.set("--color", List.of("on".equals(color) ? "always" : "never"));
        }
        pemFile(options, "--ssl-client-cert", "--cert");
        pemFile(options, "--ssl-client-key", "--key");
        pemFile(options, "--ssl-extra-ca-certs", "--cacert");
        if (host.environment().containsKey(NODE_AUTHORITIES)) {
            options.set("--cacert-variable", List.of(NODE_AUTHORITIES));
        }
        String jar = options.value(EXPORT_JAR);
        if (jar != null) {
            options.set(EXPORT_JAR, List.of(Exports.path(jar, "newman-cookie-jar", "json", host)));
        }
        NewmanReporters.translate(options, host);
        NewmanOutput.translate(options, host);
    }

    private static void timeout(OptionEditor options, Host host) {
        if (options.has("--timeout")) {
            warn(
                    host,
                    options.has(TIMEOUT_REQUEST)
                            ? "--timeout is ignored: it limits one request, not the whole run, and --timeout-request wins"
                            : "--timeout limits one request, not the whole run as in newman",
                    "use --timeout-request, and --run-timeout for the whole run");
        }
        if (options.has(TIMEOUT_REQUEST)) {
            options.set("--timeout", options.values(TIMEOUT_REQUEST));
        }
    }

    private static void pemFile(OptionEditor options, String newmans, String errands) {
        String file = options.value(newmans);
        if (file == null) {
            return;
        }
        if (options.has(errands)) {
            throw new Failure(newmans + " and " + errands + " mean the same; give one of them");
        }
        String folder = options.value(WORKING_DIR);
        options.set(
                errands,
                List.of(folder == null ? file : Path.of(folder).resolve(file).toString()));
    }

    static Path workingDirectory(Options options, Host host) {
        String typed = options.value(WORKING_DIR);
        Path folder = host.workingDirectory().resolve(typed == null ? "" : typed);
        if (!Files.isDirectory(folder)) {
            throw new Failure(WORKING_DIR + " " + typed + " is not a folder");
        }
        return folder;
    }

    static void warn(Host host, String message, String hint) {
        host.warn(new Problem(Position.UNKNOWN, message, hint));
    }
}
