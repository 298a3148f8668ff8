package dev.errand.authoring;

import dev.errand.model.Failure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The options of one curl command, in order and by their long names. A URL is the option {@code url}. */
final class CurlOptions {
    record Given(String name, String value) {}

    private static final Map<Character, String> SHORT = letters(
            "X request,H header,d data,F form,u user,b cookie,A user-agent,e referer,G get,I head,L location,k insecure,"
                    + "m max-time,T upload-file,r range,g globoff,0 http1.0,x proxy,U proxy-user,E cert,K config,c cookie-jar,"
                    + "o output,D dump-header,w write-out,C continue-at,z time-cond,Y speed-limit,y speed-time,s silent,"
                    + "S show-error,v verbose,i include,f fail,O remote-name,N no-buffer,# progress-bar,n netrc,q disable");
    private static final Set<String> WITH_VALUE =
            Set.of(("url url-query request header data data-raw data-ascii data-binary"
                            + " data-urlencode json form form-string user cookie user-agent referer max-time max-redirs upload-file range"
                            + " oauth2-bearer aws-sigv4 proxy proxy-user proxy-header proxy-cacert noproxy socks4 socks4a socks5"
                            + " socks5-hostname cert cert-type key key-type pass cacert capath ciphers tls13-ciphers tls-max pinnedpubkey"
                            + " config cookie-jar output output-dir dump-header write-out stderr trace trace-ascii continue-at time-cond"
                            + " speed-limit speed-time limit-rate max-filesize connect-timeout keepalive-time expect100-timeout retry"
                            + " retry-delay retry-max-time resolve connect-to interface local-port unix-socket abstract-unix-socket"
                            + " dns-servers doh-url netrc-file proto proto-redir proto-default request-target variable etag-save"
                            + " etag-compare alt-svc hsts rate")
                    .split(" ", -1));

    /** Those that only say what curl prints or saves, or ask for what errand does anyway. */
    private static final Set<String> IMMATERIAL =
            Set.of(("silent show-error verbose include show-headers fail fail-with-body"
                            + " remote-name no-buffer progress-bar no-progress-meter output output-dir dump-header write-out stderr trace"
                            + " trace-ascii cookie-jar compressed basic disable")
                    .split(" ", -1));

    private final List<Given> given = new ArrayList<>();
    private final Set<String> asked = new HashSet<>(IMMATERIAL);

    CurlOptions(List<String> arguments) {
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            if (word.startsWith("--")) {
                String[] halves = word.substring(2).split("=", 2);
                add(halves[0], halves.length > 1 ? halves[1] : null, words);
            } else if (word.startsWith("-") && word.length() > 1) {
                addLetters(word, words);
            } else {
                given.add(new Given("url", word));
            }
        }
    }

    private void addLetters(String word, Iterator<String> words) {
        for (int i = 1; i < word.length(); i++) {
            String name = SHORT.getOrDefault(word.charAt(i), word.substring(i, i + 1));
            add(name, i + 1 < word.length() ? word.substring(i + 1) : null, words);
            if (WITH_VALUE.contains(name)) {
                return;
            }
        }
    }

    private void add(String name, @Nullable String attached, Iterator<String> words) {
        if (!WITH_VALUE.contains(name)) {
            given.add(new Given(name, ""));
        } else if (attached == null && !words.hasNext()) {
            throw new Failure("curl's option --" + name + " needs a value");
        } else {
            given.add(new Given(name, attached == null ? words.next() : attached));
        }
    }

    List<Given> all(String... names) {
        List<String> wanted = List.of(names);
        asked.addAll(wanted);
        return given.stream().filter(option -> wanted.contains(option.name())).toList();
    }

    Optional<String> last(String name) {
        return all(name).stream().map(Given::value).reduce((earlier, later) -> later);
    }

    boolean has(String... names) {
        return !all(names).isEmpty();
    }

    /** Those that nobody has asked for, as they would be typed. */
    List<String> unheeded() {
        return given.stream()
                .map(Given::name)
                .filter(name -> !asked.contains(name))
                .distinct()
                .map(name -> (name.length() == 1 ? "-" : "--") + name)
                .toList();
    }

    private static Map<Character, String> letters(String table) {
        return Arrays.stream(table.split(",", -1))
                .collect(Collectors.toMap(entry -> entry.charAt(0), entry -> entry.substring(2)));
    }
}
