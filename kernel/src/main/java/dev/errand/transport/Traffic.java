package dev.errand.transport;

import dev.errand.model.Headers;
import dev.errand.report.Timings;

/** The record of one hop, for reports. It copies and masks nothing unless the request fails. Implemented by errand. Experimental. */
public interface Traffic {
    /** Why it was sent, if it is not the request's own last hop: {@code redirect}, {@code challenge}, {@code token}. */
    void role(String role);

    /**
     * What came back, with its decoded body if that is at hand. If the last hop without a role has no body, it gets
     * that of the transport's response. A second call replaces the first.
     */
    void answered(Response response);

    /** As {@link #answered(Response)}, for a body of {@code size} bytes of which the response holds only the start. */
    void answered(Response response, long size);

    /** Corrects the request's headers to those that went out. */
    void sent(Headers headers);

    /** Why nothing, or not all, came back. */
    void failed(String why);

    /** Without a total, that is the time until its last answer, or until the transport returned. */
    void timed(Timings timings);
}
