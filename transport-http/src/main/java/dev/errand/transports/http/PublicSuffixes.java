package dev.errand.transports.http;

import com.google.common.net.InternetDomainName;

/** Domains such as {@code co.uk}, under which strangers have their sites. The list loads when it is first asked. */
final class PublicSuffixes {
    private PublicSuffixes() {}

    static boolean include(String domain) {
        String name = domain.endsWith(".") ? domain.substring(0, domain.length() - 1) : domain;
        if (name.equals("localhost") || Hosts.isAddress(domain)) {
            return false;
        }
        // The list's default rule makes a suffix of every top-level name.
        return !name.contains(".")
                || (InternetDomainName.isValid(name)
                        && InternetDomainName.from(name).isPublicSuffix());
    }
}
