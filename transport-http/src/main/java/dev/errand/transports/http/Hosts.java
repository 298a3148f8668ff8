package dev.errand.transports.http;

import dev.errand.support.Percent;
import dev.errand.transports.http.Urls.Malformed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Host names and IP addresses, in the canonical form of the WHATWG URL standard. */
final class Hosts {
    private static final String FORBIDDEN = "#%/:<>?@[\\]^|";
    private static final long TOO_LARGE = 1L << 32;

    private Hosts() {}

    static String parse(String typed) throws Malformed {
        if (typed.startsWith("[") && typed.endsWith("]")) {
            return "[" + writeIpv6(readIpv6(typed.substring(1, typed.length() - 1))) + "]";
        }
        String host = ascii(Percent.decode(typed)).toLowerCase(Locale.ROOT);
        for (int i = 0; i < host.length(); i++) {
            char c = host.charAt(i);
            if (c <= ' ' || c == 0x7F || FORBIDDEN.indexOf(c) >= 0) {
                throw new Malformed("the host has a character that is not allowed");
            }
        }
        return endsInNumber(host) ? ipv4(host) : host;
    }

    /** Whether a parsed host is an IP address. */
    static boolean isAddress(String host) {
        return host.startsWith("[") || endsInNumber(host);
    }

    static boolean isLoopback(String host) {
        return host.equals("localhost")
                || host.endsWith(".localhost")
                || host.equals("[::1]")
                || (host.startsWith("127.") && isAddress(host));
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Negative when a character is no digit; a number that needs more than 32 bits counts as 2 to the 32. */
    static long number(String digits, int radix) {
        long number = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) < 0x80 ? Character.digit(digits.charAt(i), radix) : -1;
            if (digit < 0) {
                return -1;
            }
            number = Math.min(number * radix + digit, TOO_LARGE);
        }
        return number;
    }

    private static String ascii(String host) throws Malformed {
        for (int i = 0; i < host.length(); i++) {
            if (host.charAt(i) >= 0x80) {
                return InternationalName.toAscii(host);
            }
        }
        return host;
    }

    private static String withoutFinalDot(String host) {
        return host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
    }

    private static boolean endsInNumber(String host) {
        String name = withoutFinalDot(host);
        String last = name.substring(name.lastIndexOf('.') + 1);
        return !last.isEmpty() && (number(last, 10) >= 0 || ipv4Part(last) >= 0);
    }

    private static long ipv4Part(String part) {
        if (part.startsWith("0x")) {
            return number(part.substring(2), 16);
        }
        return part.isEmpty() ? -1 : number(part, part.startsWith("0") ? 8 : 10);
    }

    private static String ipv4(String host) throws Malformed {
        String[] parts = withoutFinalDot(host).split("\\.", -1);
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            int bits = i == parts.length - 1 ? 32 - 8 * i : 8;
            long part = ipv4Part(parts[i]);
            if (parts.length > 4 || part < 0 || part >= 1L << bits) {
                throw new Malformed("the host is not a valid IPv4 address");
            }
            address = (address << bits) | part;
        }
        return (address >> 24) + "." + ((address >> 16) & 255) + "." + ((address >> 8) & 255) + "." + (address & 255);
    }

    private static List<Integer> readIpv6(String text) throws Malformed {
        int gap = text.indexOf("::");
        List<Integer> pieces = gap < 0 ? pieces(text, true) : pieces(text.substring(0, gap), false);
        if (gap >= 0) {
            List<Integer> tail = pieces(text.substring(gap + 2), true);
            pieces.addAll(Collections.nCopies(Math.max(1, 8 - pieces.size() - tail.size()), 0));
            pieces.addAll(tail);
        }
        if (pieces.size() != 8) {
            throw badIpv6();
        }
        return pieces;
    }

    private static List<Integer> pieces(String text, boolean mayEndInIpv4) throws Malformed {
        List<Integer> pieces = new ArrayList<>();
        String[] parts = text.isEmpty() ? new String[0] : text.split(":", -1);
        for (int i = 0; i < parts.length; i++) {
            String part = parts[i];
            if (mayEndInIpv4
                    && i == parts.length - 1
                    && part.contains(".")
                    && ipv4(part).equals(part)) {
                int[] octets = Arrays.stream(part.split("\\.", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray();
                pieces.add(octets[0] * 256 + octets[1]);
                pieces.add(octets[2] * 256 + octets[3]);
            } else if (part.isEmpty() || part.length() > 4 || number(part, 16) < 0) {
                throw badIpv6();
            } else {
                pieces.add((int) number(part, 16));
            }
        }
        return pieces;
    }

    private static Malformed badIpv6() {
        return new Malformed("the host is not a valid IPv6 address");
    }

    private static String writeIpv6(List<Integer> pieces) {
        List<String> hex = pieces.stream().map(Integer::toHexString).toList();
        for (int length = 8; length > 1; length--) {
            int gap = Collections.indexOfSubList(pieces, Collections.nCopies(length, 0));
            if (gap >= 0) {
                return String.join(":", hex.subList(0, gap)) + "::" + String.join(":", hex.subList(gap + length, 8));
            }
        }
        return String.join(":", hex);
    }
}
