package dev.errand.dns;

import dev.errand.model.Failure;
import dev.errand.network.Faults;
import io.netty.util.NetUtil;
import java.io.IOException;
import java.net.IDN;
import org.xbill.DNS.DClass;
import org.xbill.DNS.Flags;
import org.xbill.DNS.Message;
import org.xbill.DNS.Name;
import org.xbill.DNS.OPTRecord;
import org.xbill.DNS.Rcode;
import org.xbill.DNS.Record;
import org.xbill.DNS.ReverseMap;
import org.xbill.DNS.Section;
import org.xbill.DNS.TextParseException;
import org.xbill.DNS.Type;

/** One query, and the check that a reply answers it. */
final class Question {
    /** The size of UDP reply that is asked for: one that no network has to fragment. */
    private static final int UDP_PAYLOAD = 1232;

    private final Message query;

    Question(String name, String method, boolean recursion) {
        int type = type(method.strip());
        query = Message.newQuery(Record.newRecord(name(name, type), type, DClass.IN));
        if (!recursion) {
            query.getHeader().unsetFlag(Flags.RD);
        }
        query.addRecord(new OPTRecord(UDP_PAYLOAD, 0, 0), Section.ADDITIONAL);
    }

    private static int type(String method) {
        int type = method.isEmpty() || method.equalsIgnoreCase("GET") ? Type.A : Type.value(method);
        if (type < 0) {
            throw new Failure(
                    "'" + method + "' is not a DNS record type: set method to one such as A, AAAA, MX or TXT");
        }
        if (type == Type.AXFR || type == Type.IXFR) {
            throw new Failure("Zone transfers are not supported: ask for one record type");
        }
        return type;
    }

    private static Name name(String name, int type) {
        if (name.isEmpty()) {
            throw new Failure("URL is empty: set it to the name to look up");
        }
        byte[] address = type == Type.PTR ? NetUtil.createByteArrayFromIpAddressString(name) : null;
        if (address != null) {
            return ReverseMap.fromAddress(address);
        }
        if (name.contains("://") || name.contains("{{") || name.contains(" ")) {
            throw new Failure("'" + name + "' is not a DNS name: give one such as example.com");
        }
        try {
            return Name.fromString(IDN.toASCII(name, IDN.ALLOW_UNASSIGNED), Name.root);
        } catch (TextParseException | IllegalArgumentException e) {
            throw new Failure("'" + name + "' is not a DNS name: " + Faults.detail(e), e);
        }
    }

    byte[] bytes() {
        return query.toWire();
    }

    Message answer(byte[] reply) {
        Message answer;
        try {
            answer = new Message(reply);
        } catch (IOException | IllegalArgumentException e) {
            throw new Failure("The answer is not a DNS message (" + Faults.detail(e) + ")", e);
        }
        // A server that did not understand the question need not repeat it.
        Record asked = answer.getQuestion();
        boolean same = asked == null
                ? answer.getRcode() != Rcode.NOERROR || answer.getHeader().getFlag(Flags.TC)
                : asked.equals(query.getQuestion());
        if (!same
                || answer.getHeader().getID() != query.getHeader().getID()
                || !answer.getHeader().getFlag(Flags.QR)) {
            throw new Failure("The server's reply is not an answer to this query");
        }
        return answer;
    }
}
