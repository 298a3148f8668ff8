package dev.errand.dns;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.errand.model.Headers;
import dev.errand.support.Json;
import dev.errand.transport.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.xbill.DNS.Flags;
import org.xbill.DNS.Message;
import org.xbill.DNS.Rcode;
import org.xbill.DNS.Record;
import org.xbill.DNS.Section;
import org.xbill.DNS.Type;

/** A DNS answer as a response. */
final class Answers {
    private Answers() {}

    static Response response(Message answer) {
        int code = answer.getRcode();
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("code", Rcode.string(code));
        body.put("flags", List.of(answer.getHeader().printFlags().strip().split(" ", -1)));
        body.put("answers", records(answer, Section.ANSWER));
        body.put("authority", records(answer, Section.AUTHORITY));
        body.put("additional", records(answer, Section.ADDITIONAL));
        return Response.builder(code == Rcode.NOERROR ? 200 : code == Rcode.NXDOMAIN ? 404 : 502)
                .reason(Rcode.string(code))
                .headers(Headers.NONE.plus("Content-Type", "application/json"))
                .body(Json.pretty(body).getBytes(UTF_8))
                .incomplete(answer.getHeader().getFlag(Flags.TC) ? "the server truncated its answer" : null)
                .build();
    }

    /** OPT is about the exchange, and no record of a name. */
    private static List<Map<String, Object>> records(Message answer, int section) {
        return answer.getSection(section).stream()
                .filter(record -> record.getType() != Type.OPT)
                .map(Answers::entry)
                .toList();
    }

    private static Map<String, Object> entry(Record record) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", record.getName().toString());
        entry.put("type", Type.string(record.getType()));
        entry.put("ttl", record.getTTL());
        entry.put("data", record.rdataToString());
        return entry;
    }
}
