package dev.errand.postman;

import dev.errand.http.Cookie;
import dev.errand.http.Http;
import dev.errand.http.HttpUrl;
import dev.errand.model.Headers;
import java.util.List;
import java.util.StringJoiner;

/** A request's own {@code Cookie} rows. newman sends the jar's cookies after them, even those of the same name. */
record SavedCookies(List<String> rows, Draft draft, Http http) {
    Headers merge(Headers headers, HttpUrl url) {
        if (!headers.has("Cookie")) {
            return headers;
        }
        StringJoiner line = new StringJoiner("; ");
        rows.forEach(line::add);
        if (!draft.behavior.is("disableCookies")) {
            for (Cookie cookie : http.cookies(draft.send).matching(url)) {
                line.add(cookie.pair());
            }
        }
        return headers.without("Cookie").plus("Cookie", line.toString());
    }
}
